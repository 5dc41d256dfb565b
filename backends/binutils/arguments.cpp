#include "backends/binutils/arguments.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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

} // namespace

bool ToolArguments::takeFlag(Names names) {
  return std::erase_if(words, [&](StringRef word) { return llvm::is_contained(names, word); }) > 0;
}

std::vector<std::string> ToolArguments::takeValues(Names names) {
  std::vector<std::string> values;
  std::vector<std::string> others;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (llvm::is_contained(names, *word) && word + 1 != words.end())
      values.push_back(*++word);
    else if (std::optional<StringRef> value = joinedValue(*word, names))
      values.push_back(value->str());
    else
      others.push_back(*word);
  }
  words = std::move(others);
  return values;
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
        isFlag = !withValue.contains(rest.front());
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

std::vector<const char *> ToolArguments::pointers() const {
  std::vector<const char *> result;
  result.reserve(words.size());
  for (const std::string &word : words)
    result.push_back(word.c_str());
  return result;
}

llvm::Expected<std::string> fileInMemory(StringRef contents) {
  int descriptor = memfd_create("ferry", 0);
  if (descriptor < 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  llvm::raw_fd_ostream(descriptor, /*shouldClose=*/false) << contents;
  return "/proc/self/fd/" + std::to_string(descriptor);
}

} // namespace ferry
