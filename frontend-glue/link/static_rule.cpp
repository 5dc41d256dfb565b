#include "frontend-glue/link/static_rule.h"

#include "sysroots/locate/links.h"
#include "clang/Options/Options.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using Kind = Link::Kind;
using namespace clang::options;

/// musl's libc.a holds all of these. The rest are GCC's names for runtimes that ferry links in.
constexpr StringRef systemLibraries[] = {"c",      "m",     "pthread", "rt",   "dl",
                                         "util",   "crypt", "resolv",  "xnet", "gcc_s",
                                         "atomic", "ssp",   "stdc++",  "c++",  "unwind"};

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

bool linksSharedLibrary(const Link &link, const LibrarySet &libraries) {
  LibrarySearch search = link.search();
  llvm::append_range(search.folders, libraries.libraryFolders());
  return llvm::any_of(link.inputs(search), [&](const Link::Input &input) {
    return !llvm::is_contained(systemLibraries, input.library) &&
           isSharedLibrary(input.path, search.sysroot);
  });
}

/// What Clang's driver adds, such as a sanitizer's list of symbols, asks for nothing.
bool isStaticByDefault(const Link &ofUser, const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  if (options.hasArg(OPT_shared, OPT_static, OPT_static_pie, OPT_r, OPT_rdynamic) ||
      options.hasFlag(OPT_pie, OPT_no_pie, false))
    return false;
  for (Kind needsLoader : {Kind::Shared, Kind::Pie, Kind::Loader, Kind::Export})
    if (ofUser.has(needsLoader))
      return false;
  return !linksSharedLibrary(ofUser, invocation.libraries) &&
         !invocation.libraries.hasOnlySharedLibc();
}

} // namespace

void makeStaticUnlessAsked(Link &link, const Invocation &invocation) {
  if (!isStaticByDefault(link.ofUser(), invocation))
    return;
  link.makeStatic();
  // The start file is the first input.
  bool isStartFile = !invocation.line.options().hasArg(OPT_nostdlib, OPT_nostartfiles);
  link.changeFiles([&](StringRef path) {
    return std::exchange(isStartFile, false) && path.consume_back("Scrt1.o")
               ? (path + "crt1.o").str()
               : path.str();
  });
}

void keepStaticLinkStatic(Link &link) {
  if (link.isStatic() && !link.has(Kind::Loader))
    link.remove(Kind::AnyLibrary);
}

} // namespace ferry
