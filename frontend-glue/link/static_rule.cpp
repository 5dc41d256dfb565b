#include "frontend-glue/link/static_rule.h"

#include "sysroots/locate/links.h"
#include "frontend-glue/link/link.h"
#include "clang/Options/Options.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using Words = std::vector<std::string>;
using namespace clang::options;

/// The linker's options that make sense only with a loader.
constexpr StringRef dynamicOptions[] = {
    "E",      "export-dynamic", "export-dynamic-symbol", "export-dynamic-symbol-list",
    "shared", "Bshareable",     "dynamic-list",          "dynamic-linker",
    "pie",    "pic-executable"};

/// musl's libc.a holds all of these. The rest are GCC's names for runtimes that ferry links in.
constexpr StringRef systemLibraries[] = {"c",      "m",     "pthread", "rt",   "dl",
                                         "util",   "crypt", "resolv",  "xnet", "gcc_s",
                                         "atomic", "ssp",   "stdc++",  "c++",  "unwind"};

/// What the linker will get from the user, in order.
Words linkerWords(const ArgList &options) {
  Words words;
  for (const llvm::opt::Arg *argument :
       options.filtered(OPT_INPUT, OPT_l, OPT_L, OPT_Wl_COMMA, OPT_Xlinker)) {
    const llvm::opt::Option &option = argument->getOption();
    if (option.matches(OPT_l) || option.matches(OPT_L))
      words.push_back((option.getPrefixedName() + argument->getValue()).str());
    else
      llvm::append_range(words, argument->getValues());
  }
  return words;
}

bool isSharedLibrary(StringRef path, StringRef sysroot) {
  // A file with such a name may also be a script that stands for one.
  if (path.rtrim("0123456789.").ends_with(".so"))
    return true;
  if (llvm::is_contained({".o", ".a", ".c", ".cc", ".cpp"}, llvm::sys::path::extension(path)))
    return false;
  std::string file = resolveInSysroot(sysroot, path);
  llvm::file_magic kind;
  return llvm::sys::fs::is_regular_file(file) && !llvm::identify_magic(file, kind) &&
         kind == llvm::file_magic::elf_shared_object;
}

/// Whether the word after this one is its value, and so no input, though it may name a library.
bool takesFileName(StringRef word) {
  return !word.contains('=') &&
         llvm::is_contained({"soname", "h", "o", "Map", "dependency-file"}, linkerOptionName(word));
}

bool linksSharedLibrary(const Words &words, const Invocation &invocation) {
  std::string sysroot = sysrootOf(invocation);
  Words folders = libraryFolders(words, sysroot);
  if (invocation.userSysroot)
    llvm::append_range(folders, invocation.userSysroot->libraryFolders());
  folders.push_back(invocation.ownSysroot() + "/lib");

  std::vector<bool> onlyArchives{false};
  for (size_t index = 0; index < words.size(); ++index) {
    StringRef word = words[index];
    if (std::optional<bool> choice = choosesArchives(word)) {
      onlyArchives.back() = *choice;
    } else if (linkerOptionName(word) == "push-state") {
      onlyArchives.push_back(onlyArchives.back());
    } else if (linkerOptionName(word) == "pop-state" && onlyArchives.size() > 1) {
      onlyArchives.pop_back();
    } else if (takesFileName(word)) {
      ++index;
    } else if (std::optional<StringRef> name = takeLibraryName(words, index)) {
      if (!onlyArchives.back() && !llvm::is_contained(systemLibraries, *name) &&
          isSharedLibrary(findLibrary(*name, folders, sysroot), sysroot))
        return true;
    } else if (!word.starts_with("-") && isSharedLibrary(word, sysroot)) {
      return true;
    }
  }
  return false;
}

bool hasOnlySharedLibc(const Invocation &invocation) {
  const std::optional<UserSysroot> &device = invocation.userSysroot;
  return device && device->hasLibrary("libc.so") && !device->hasLibrary("libc.a");
}

bool isStaticByDefault(const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  if (options.hasArg(OPT_shared, OPT_static, OPT_static_pie, OPT_r, OPT_rdynamic) ||
      options.hasFlag(OPT_pie, OPT_no_pie, false))
    return false;
  Words words = linkerWords(options);
  auto isDynamicOption = [](StringRef word) {
    return llvm::is_contained(dynamicOptions, linkerOptionName(word));
  };
  return llvm::none_of(words, isDynamicOption) && !linksSharedLibrary(words, invocation) &&
         !hasOnlySharedLibc(invocation);
}

} // namespace

void makeStaticUnlessAsked(Words &command, const Invocation &invocation) {
  if (!isStaticByDefault(invocation))
    return;
  // Clang has planned `[-pie] -dynamic-linker LOADER -o OUTPUT [START_FILE]`.
  auto output = llvm::find(command, "-o");
  if (StringRef start = output + 2 != command.end() ? StringRef(output[2]) : "";
      !invocation.line.options().hasArg(OPT_nostdlib, OPT_nostartfiles) &&
      start.consume_back("Scrt1.o"))
    output[2] = (start + "crt1.o").str();
  auto first = output - (output[-3] == "-pie" ? 3 : 2);
  *first = "-static";
  command.erase(first + 1, output);
}

void keepStaticLinkStatic(Words &command) {
  if (isStaticLink(command) && llvm::none_of(command, namesLoader))
    std::erase_if(command, [](StringRef word) { return choosesArchives(word) == false; });
}

} // namespace ferry
