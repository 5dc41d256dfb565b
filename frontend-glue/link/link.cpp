#include "frontend-glue/link/link.h"

#include "sysroots/locate/links.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {

using llvm::StringRef;

StringRef linkerOptionName(StringRef word) {
  return word.starts_with("-") ? word.ltrim('-').split('=').first : "";
}

std::optional<bool> choosesArchives(StringRef word) {
  StringRef name = linkerOptionName(word);
  if (llvm::is_contained({"Bstatic", "static", "dn", "non_shared"}, name))
    return true;
  if (llvm::is_contained({"Bdynamic", "dy", "call_shared"}, name))
    return false;
  return std::nullopt;
}

bool namesLoader(StringRef word) {
  return linkerOptionName(word) == "dynamic-linker";
}

bool isStaticLink(llvm::ArrayRef<std::string> command) {
  // The user's own arguments follow the output's name.
  auto ofDriver = command.take_until([](StringRef word) { return word == "-o"; });
  return llvm::is_contained(ofDriver, "-static");
}

std::vector<std::string> libraryFolders(llvm::ArrayRef<std::string> words, StringRef sysroot) {
  std::vector<std::string> folders;
  for (auto [index, word] : llvm::enumerate(words)) {
    StringRef folder = word;
    if (!folder.consume_front("--library-path=") && !folder.consume_front("-L"))
      continue;
    if (folder.empty() && index + 1 < words.size())
      folder = words[index + 1];
    folders.push_back(folder.consume_front("=") ? (sysroot + "/" + folder).str() : folder.str());
  }
  return folders;
}

std::optional<StringRef> takeLibraryName(llvm::ArrayRef<std::string> words, size_t &index) {
  StringRef name = words[index];
  if (!name.consume_front("--library=") && !name.consume_front("-l"))
    return std::nullopt;
  return name.empty() && index + 1 < words.size() ? StringRef(words[++index]) : name;
}

std::string findLibrary(StringRef name, llvm::ArrayRef<std::string> folders, StringRef sysroot) {
  std::vector<std::string> files{("lib" + name + ".so").str(), ("lib" + name + ".a").str()};
  if (name.consume_front(":"))
    files = {name.str()};
  for (StringRef folder : folders)
    for (StringRef file : files)
      if (std::string path = (folder + "/" + file).str();
          llvm::sys::fs::exists(resolveInSysroot(sysroot, path)))
        return path;
  return "";
}

} // namespace ferry
