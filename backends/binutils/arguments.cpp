#include "backends/binutils/arguments.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/raw_ostream.h"

#include <sys/mman.h>

namespace ferry {
namespace {

using llvm::StringRef;

std::optional<StringRef> joinedValue(StringRef word, ToolArguments::Names names) {
  for (StringRef name : names)
    if (StringRef rest = word; rest.consume_front(name) && !rest.empty())
      if (!name.starts_with("--") || rest.consume_front("="))
        return rest;
  return std::nullopt;
}

/// How LLVM's tool reads the first of some words.
struct Reading {
  size_t length = 1;
  /// The same for all spellings of an option. Both are set only for one that has a value.
  unsigned option = 0;
  std::string value;
};

Reading read(const llvm::opt::OptTable *table, llvm::ArrayRef<std::string> words) {
  if (!table || !words.front().starts_with('-'))
    return {};
  std::vector<const char *> argv = pointersTo(words.take_front(2));
  llvm::opt::InputArgList list(argv.data(), argv.data() + argv.size());
  unsigned length = 0;
  std::unique_ptr<llvm::opt::Arg> flag = table->ParseOneArg(list, length);
  if (!flag || flag->getNumValues() == 0 ||
      flag->getOption().getKind() == llvm::opt::Option::UnknownClass)
    return {};
  return {length, flag->getOption().getID(), flag->getValue()};
}

} // namespace

bool ToolArguments::takeFlag(Names names) {
  return std::erase_if(words, [&](StringRef word) { return llvm::is_contained(names, word); }) > 0;
}

Words ToolArguments::takeValues(Names names) {
  std::vector<unsigned> options;
  for (StringRef name : names)
    if (name.starts_with("--"))
      options.push_back(read(llvmOptions, name.str() + "=").option);
  Words values;
  Words given = std::exchange(words, {});
  for (llvm::ArrayRef<std::string> rest = given; !rest.empty();) {
    Reading reading = read(llvmOptions, rest);
    if (llvm::is_contained(names, rest.front()) && rest.size() > 1) {
      values.push_back(rest[1]);
      reading.length = 2;
    } else if (std::optional<StringRef> value = joinedValue(rest.front(), names)) {
      values.push_back(value->str());
    } else if (reading.option != 0 && llvm::is_contained(options, reading.option)) {
      values.push_back(reading.value);
    } else {
      append(rest.take_front(reading.length));
    }
    rest = rest.drop_front(reading.length);
  }
  return values;
}

std::vector<std::string *> ToolArguments::files() {
  std::vector<std::string *> files;
  for (llvm::MutableArrayRef<std::string> rest = words; !rest.empty();
       rest = rest.drop_front(read(llvmOptions, rest).length))
    if (!rest.front().starts_with('-'))
      files.push_back(&rest.front());
  return files;
}

std::optional<std::string> ToolArguments::takeLastValue(Names names) {
  std::vector<std::string> values = takeValues(names);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

void ToolArguments::splitShortFlags(StringRef withValue, char withSuffix) {
  for (const std::string &word : std::exchange(words, {})) {
    StringRef rest = word;
    if (word.size() > 2 && word[0] == '-' && llvm::isAlpha(word[1])) {
      rest = rest.drop_front();
      for (bool isFlag = true; isFlag && !rest.empty();) {
        std::string flag = "-" + rest.take_front().str();
        isFlag = !withValue.contains(rest.front()) && read(llvmOptions, {flag, ""}).length == 1;
        size_t length = rest.front() == withSuffix ? rest.size() : 1;
        words.push_back("-" + rest.take_front(length).str());
        rest = rest.drop_front(length);
      }
      if (rest.empty())
        continue;
    }
    words.push_back(rest.str());
  }
}

void ToolArguments::append(llvm::ArrayRef<std::string> more) {
  llvm::append_range(words, more);
}

llvm::Expected<std::string> fileInMemory(StringRef contents) {
  int descriptor = memfd_create("ferry", 0);
  if (descriptor < 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  llvm::raw_fd_ostream(descriptor, /*shouldClose=*/false) << contents;
  return "/proc/self/fd/" + std::to_string(descriptor);
}

} // namespace ferry
