#include "backends/linker/arguments.h"

#include "ELF/Driver.h"

namespace ferry {
namespace {

using namespace lld::elf;
using Kind = LinkerArgument::Kind;

constexpr std::pair<unsigned, Kind> kinds[] = {
    {OPT_INPUT, Kind::Input},
    {OPT_library, Kind::Library},
    {OPT_library_path, Kind::LibraryFolder},
    {OPT_nostdlib, Kind::NoDefaultFolders},
    {OPT_sysroot, Kind::Sysroot},
    {OPT_Bstatic, Kind::OnlyArchives},
    {OPT_Bdynamic, Kind::AnyLibrary},
    {OPT_push_state, Kind::PushState},
    {OPT_pop_state, Kind::PopState},
    {OPT_o, Kind::Output},
    {OPT_Map, Kind::Map},
    {OPT_m, Kind::Emulation},
    {OPT_format, Kind::Format},
    {OPT_oformat, Kind::Format},
    {OPT_script, Kind::Layout},
    {OPT_default_script, Kind::Layout},
    {OPT_Tbss, Kind::Layout},
    {OPT_Tdata, Kind::Layout},
    {OPT_Ttext, Kind::Layout},
    {OPT_Ttext_segment, Kind::Layout},
    {OPT_relocatable, Kind::Relocatable},
    {OPT_shared, Kind::Shared},
    {OPT_pie, Kind::Pie},
    {OPT_dynamic_linker, Kind::Loader},
    {OPT_dynamic_list, Kind::Export},
    {OPT_export_dynamic, Kind::Export},
    {OPT_export_dynamic_symbol, Kind::Export},
    {OPT_export_dynamic_symbol_list, Kind::Export},
    {OPT_rsp_quoting, Kind::ResponseFileQuoting},
};

Kind kindOf(const llvm::opt::Arg &argument) {
  const auto *found =
      std::ranges::find(kinds, argument.getOption().getID(), &std::pair<unsigned, Kind>::first);
  return found == std::end(kinds) ? Kind::Other : found->second;
}

} // namespace

std::vector<LinkerArgument> parseLinkerArguments(llvm::ArrayRef<std::string> words) {
  static const ELFOptTable table;
  std::vector<const char *> argv = pointersTo(words);
  llvm::opt::InputArgList list(argv.data(), argv.data() + argv.size());
  std::vector<LinkerArgument> arguments;
  for (unsigned next = 0; next < words.size();) {
    unsigned first = next;
    // There is none for an option that lacks its value. The linker passes over an empty word.
    std::unique_ptr<llvm::opt::Arg> parsed;
    if (words[first].empty())
      ++next;
    else
      parsed = table.ParseOneArg(list, next);
    arguments.push_back({parsed ? kindOf(*parsed) : Kind::Other,
                         parsed && parsed->getNumValues() > 0 ? parsed->getValue() : "",
                         words.take_front(next).drop_front(first)});
  }
  return arguments;
}

} // namespace ferry
