// `ferry ld`.

#include "backends/linker/linker.h"
#include "driver/commands.h"
#include "frontend-glue/plan/clang_arguments.h"
#include "frontend-glue/plan/planner.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// The value of `-m` with which the compiler links for this target, if it gives one.
llvm::Expected<Words> emulationsOf(StringRef triple) {
  llvm::Expected<Invocation> invocation =
      resolveInvocation(llvm::cantFail(CommandLine::parse({"-r", "/dev/null"})), triple,
                        Language::C, Tree::ofThisProcess());
  if (!invocation)
    return invocation.takeError();
  Words emulations;
  Planner planner(*invocation);
  auto note = [&](Link &link) {
    emulations = link.valuesOf(LinkerArgument::Emulation);
    return llvm::Error::success();
  };
  if (llvm::Error error =
          planner.jobsFor(clangArguments(*invocation), planner.target(), note).takeError())
    return error;
  return emulations;
}

/// Gives LLD what a GNU ld built for one target knows by itself.
llvm::Error addTargetDefaults(Link &link, StringRef triple) {
  llvm::Expected<const Target &> target = findTarget(triple);
  if (!target)
    return target.takeError();
  LibraryChoice choice;
  for (const std::string &sysroot : link.valuesOf(LinkerArgument::Sysroot))
    choice.sysroot = sysroot;
  LibrarySet libraries = librariesOf(*target, Tree::ofThisProcess(), choice);

  // LLD takes the machine from the first object file, and raw data names none.
  if (llvm::is_contained(link.valuesOf(LinkerArgument::Format), "binary")) {
    llvm::Expected<Words> emulations = emulationsOf(triple);
    if (!emulations)
      return emulations.takeError();
    for (const std::string &emulation : *emulations)
      link.prepend({"-m", emulation});
  }
  link.prepend({"--sysroot=" + libraries.sysroot(), "--undefined-version"});
  if (!link.has(LinkerArgument::NoDefaultFolders))
    link.addLibraryFolders(libraries.sysrootLibraryFolders());
  return llvm::Error::success();
}

} // namespace

llvm::Expected<int> linkDirectly(const Call &call) {
  Words words;
  if (llvm::Error error = expandResponseFiles(call.arguments).moveInto(words))
    return error;
  std::string triple = call.tripleInName.str();
  if (StringRef first = words.empty() ? StringRef() : words[0]; first.consume_front("--target=")) {
    triple = first.str();
    words.erase(words.begin());
  }
  llvm::Expected<Link> link = Link::parse(words, /*sysroot=*/"");
  if (!link)
    return link.takeError();
  if (!triple.empty())
    if (llvm::Error error = addTargetDefaults(*link, triple))
      return error;
  return runLinker(pointersTo(link->command("ld")), link->inputFiles());
}

} // namespace ferry
