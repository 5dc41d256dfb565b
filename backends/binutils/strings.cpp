// GNU's `strings`. LLVM's knows no wide characters, and succeeds on a file that it cannot read.

#include "backends/binutils/gnu.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr StringRef usage = R"(ferry strings [FLAGS] [FILES]: print the text in a binary file

  -a, --all                     scan the whole file, which is the default
  -e, --encoding=s|S|b|l|B|L    7 or 8 bits; 16 or 32 bits, big- or little-endian
  -f, --print-file-name         start each line with the file's name
  -n, --bytes=N, -N             print runs of N characters or more (default: 4)
  -s, --output-separator=TEXT   end each run with TEXT, not with a line break
  -t, --radix=d|o|x, -o         print each run's offset
  -w, --include-all-whitespace  count line breaks as text
)";

struct Search {
  unsigned leastLength = 4;
  char encoding = 's';
  bool takesAllWhitespace = false;
  bool printsFileName = false;
  std::string offsetFormat;
  std::string separator;

  size_t width() const {
    return StringRef("sS").contains(encoding) ? 1 : llvm::isLower(encoding) ? 2 : 4;
  }

  /// The character that `unit` encodes, if it is text.
  std::optional<char> letterOf(StringRef unit) const {
    bool isLittleEndian = llvm::toLower(encoding) == 'l';
    char letter = isLittleEndian ? unit.front() : unit.back();
    StringRef highBytes = isLittleEndian ? unit.drop_front() : unit.drop_back();
    bool isText = llvm::isPrint(letter) || letter == '\t' ||
                  (takesAllWhitespace && llvm::isSpace(letter)) ||
                  (encoding == 'S' && !llvm::isASCII(letter));
    return isText && highBytes.ltrim('\0').empty() ? std::optional(letter) : std::nullopt;
  }
};

bool isOneOf(StringRef value, StringRef letters) {
  return value.size() == 1 && letters.contains(value);
}

llvm::Expected<Search> takeSearch(ToolArguments &arguments) {
  for (std::string &word : arguments.words)
    if (word.size() > 1 && word[0] == '-' && llvm::isDigit(word[1]))
      word.insert(1, "n");
  arguments.splitShortFlags("enst", '\0');
  std::string separator = arguments.takeLastValue({"-s", "--output-separator"}).value_or("\n");
  std::string length = arguments.takeLastValue({"-n", "--bytes"}).value_or("4");
  std::string encoding = arguments.takeLastValue({"-e", "--encoding"}).value_or("s");
  std::string radix =
      arguments.takeLastValue({"-t", "--radix"}).value_or(arguments.takeFlag({"-o"}) ? "o" : "");
  arguments.takeFlag({"-a", "--all", "-"});
  Search search{.takesAllWhitespace = arguments.takeFlag({"-w", "--include-all-whitespace"}),
                .printsFileName = arguments.takeFlag({"-f", "--print-file-name"}),
                .offsetFormat = radix.empty() ? "" : "%7z" + radix + " ",
                .separator = separator};
  if (StringRef(length).getAsInteger(0, search.leastLength) || search.leastLength == 0)
    return failure("'" + length + "' is not a valid value for --bytes");
  if (!isOneOf(encoding, "sSblBL"))
    return failure("'" + encoding + "' is not a valid value for --encoding");
  if (!radix.empty() && !isOneOf(radix, "dox"))
    return failure("'" + radix + "' is not a valid value for --radix");
  search.encoding = encoding.front();
  return search;
}

void printRuns(const Search &search, StringRef name, StringRef bytes) {
  size_t width = search.width();
  std::string run;
  // A wide character may start at any byte.
  for (size_t start = 0; start < bytes.size(); start += run.size() * width + 1) {
    run.clear();
    for (size_t next = start; next + width <= bytes.size(); next += width) {
      std::optional<char> letter = search.letterOf(bytes.substr(next, width));
      if (!letter)
        break;
      run += *letter;
    }
    if (run.size() < search.leastLength)
      continue;
    if (search.printsFileName)
      llvm::outs() << name << ": ";
    llvm::outs() << llvm::format(search.offsetFormat.c_str(), start) << run << search.separator;
  }
}

} // namespace

llvm::Expected<ToolWork> printStrings(ToolArguments &arguments, StringRef) {
  if (arguments.takeFlag({"-h", "--help"})) {
    llvm::outs() << usage;
    return ToolWork::Done;
  }
  llvm::Expected<Search> search = takeSearch(arguments);
  if (!search)
    return search.takeError();
  for (StringRef word : arguments.words)
    if (word.starts_with('-'))
      return failure("unknown argument '" + word + "'; see 'ferry strings --help'");
  if (arguments.words.empty())
    arguments.append({"-"});
  llvm::Error errors = llvm::Error::success();
  for (StringRef path : arguments.words) {
    if (auto file = llvm::MemoryBuffer::getFileOrSTDIN(path))
      printRuns(*search, path == "-" ? "{standard input}" : path, (*file)->getBuffer());
    else
      errors = llvm::joinErrors(std::move(errors), llvm::createFileError(path, file.getError()));
  }
  if (errors)
    return errors;
  return ToolWork::Done;
}

} // namespace ferry
