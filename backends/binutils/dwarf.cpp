// `readelf --debug-dump` and `objdump --dwarf`, printed by LLVM's DWARF library in its own layout.

#include "backends/binutils/gnu.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ObjectFile.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// What GNU's tools dump for a name or a letter.
struct Part {
  StringRef name;
  char letter;
  unsigned sections;
};

constexpr Part parts[] = {
    {"abbrev", 'a', llvm::DIDT_DebugAbbrev},
    {"addr", 'A', llvm::DIDT_DebugAddr},
    {"aranges", 'r', llvm::DIDT_DebugAranges},
    {"decodedline", 'L', llvm::DIDT_DebugLine},
    {"frames", 'f', llvm::DIDT_DebugFrame},
    {"frames-interp", 'F', llvm::DIDT_DebugFrame},
    {"info", 'i', llvm::DIDT_DebugInfo},
    {"line", 'l', llvm::DIDT_DebugLine},
    {"loc", 'o', llvm::DIDT_DebugLoc | llvm::DIDT_DebugLoclists},
    {"macro", 'm', llvm::DIDT_DebugMacro},
    {"pubnames", 'p', llvm::DIDT_DebugPubnames},
    {"pubtypes", 't', llvm::DIDT_DebugPubtypes},
    {"Ranges", 'R', llvm::DIDT_DebugRanges | llvm::DIDT_DebugRnglists},
    {"rawline", 'l', llvm::DIDT_DebugLine},
    {"str", 's', llvm::DIDT_DebugStr},
};

/// The sections that a flag asks for with `choice`, which is `=NAME,...`, letters or nothing.
llvm::Expected<unsigned> sectionsOf(StringRef choice) {
  if (choice.empty())
    return llvm::DIDT_All;
  llvm::SmallVector<StringRef> names;
  if (choice.consume_front("="))
    choice.split(names, ',');
  else
    for (const char &letter : choice)
      names.emplace_back(&letter, 1);
  unsigned sections = 0;
  for (StringRef name : names) {
    const Part *part = llvm::find_if(parts, [&](const Part &part) {
      return name == part.name || name == StringRef(&part.letter, 1);
    });
    if (part == std::end(parts))
      return failure("cannot dump the debug information '" + name + "'");
    sections |= part->sections;
  }
  return sections;
}

llvm::Error dumpFile(StringRef path, unsigned sections) {
  auto file = llvm::object::ObjectFile::createObjectFile(path);
  if (!file)
    return llvm::createFileError(path, file.takeError());
  llvm::Error damage = llvm::Error::success();
  llvm::DIDumpOptions options;
  options.DumpType = sections;
  options.ShowChildren = true;
  options.RecoverableErrorHandler = [&](llvm::Error error) {
    damage = llvm::joinErrors(std::move(damage), llvm::createFileError(path, std::move(error)));
  };
  llvm::outs() << path << ":\n";
  llvm::DWARFContext::create(*file->getBinary(),
                             llvm::DWARFContext::ProcessDebugRelocations::Process, nullptr, "",
                             options.RecoverableErrorHandler)
      ->dump(llvm::outs(), options);
  return damage;
}

} // namespace

llvm::Expected<ToolWork> dumpDwarf(const ToolArguments &arguments, StringRef longFlag,
                                   StringRef shortFlag) {
  unsigned sections = 0;
  std::vector<StringRef> files;
  StringRef otherFlag;
  for (StringRef word : arguments.words) {
    if (word.split('=').first == longFlag || word.starts_with(shortFlag)) {
      llvm::Expected<unsigned> more =
          sectionsOf(word.drop_front(word.starts_with(longFlag) ? longFlag.size() : 2));
      if (!more)
        return more.takeError();
      sections |= *more;
    } else if (!word.starts_with('-')) {
      files.push_back(word);
    } else if (!word.equals_insensitive("-w") && word != "--wide") {
      otherFlag = word;
    }
  }
  if (sections == 0)
    return ToolWork::Left;
  if (!otherFlag.empty())
    return failure(longFlag + " cannot be combined with '" + otherFlag + "'");
  if (files.empty())
    return failure("no input files");
  for (StringRef file : files)
    if (llvm::Error error = dumpFile(file, sections))
      return error;
  return ToolWork::Done;
}

} // namespace ferry
