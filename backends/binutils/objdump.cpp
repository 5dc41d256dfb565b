// GNU objdump's `-b binary`, by wrapping the bytes in an ELF file for LLVM's objdump.

#include "backends/binutils/gnu.h"
#include "backends/binutils/options.h"
#include "backends/support/error.h"
#include "backends/target/flags.h"
#include "backends/target/target.h"
#include "llvm/ADT/StringExtras.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// A value of `-m`. Each is decoded as a late CPU of its kind, as GNU's does.
struct Machine {
  StringRef pattern;
  StringRef littleFormat;
  StringRef bigFormat;
  StringRef flag;
};

/// The first that matches counts.
constexpr Machine machines[] = {
    {"aarch64", "elf64-littleaarch64", "elf64-littleaarch64", "--triple=aarch64"},
    {"armv6-m", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m0"},
    {"armv6s-m", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m0"},
    {"armv7-m", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m3"},
    {"armv7e-m", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m7"},
    {"armv8-m*", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m33"},
    {"armv8.1-m*", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-m55"},
    {"armv*", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-a53"},
    {"arm", "elf32-littlearm", "elf32-bigarm", "--mcpu=cortex-a53"},
    {"mips:isa32r6", "elf32-tradlittlemips", "elf32-tradbigmips", "--mcpu=mips32r6"},
    {"mips:isa64r6", "elf64-tradlittlemips", "elf64-tradbigmips", "--mcpu=mips64r6"},
    {"mips:isa32*", "elf32-tradlittlemips", "elf32-tradbigmips", "--mcpu=mips32r5"},
    {"mips:isa64*", "elf64-tradlittlemips", "elf64-tradbigmips", "--mcpu=mips64r5"},
    {"mips:micromips", "elf32-tradlittlemips", "elf32-tradbigmips", "--mattr=+micromips,+mips32r5"},
    {"mips:3000", "elf32-tradlittlemips", "elf32-tradbigmips", "--mcpu=mips32r5"},
    {"mips:4000", "elf64-tradlittlemips", "elf64-tradbigmips", "--mcpu=mips64r5"},
    {"mips", "elf32-tradlittlemips", "elf32-tradbigmips", "--mcpu=mips32r5"},
};

llvm::Expected<const Machine &> findMachine(StringRef name) {
  for (const Machine &machine : machines)
    if (matchesPattern(machine.pattern, name))
      return machine;
  auto patterns = llvm::map_range(machines, [](const Machine &machine) { return machine.pattern; });
  return failure("-b binary needs -m with one of " + llvm::join(patterns, ", "));
}

llvm::Expected<bool> takeIsBigEndian(ToolArguments &arguments, StringRef triple) {
  if (std::optional<std::string> order = arguments.takeLastValue({"--endian", "-E"})) {
    if (!llvm::is_contained({"B", "big", "L", "little"}, StringRef(*order)))
      return failure("'" + *order + "' is not a byte order; use -EB or -EL");
    return *order == "B" || *order == "big";
  }
  if (triple.empty())
    return false;
  llvm::Expected<const Target &> target = findTarget(triple);
  if (!target)
    return target.takeError();
  return target->isBigEndian();
}

/// Takes `force-thumb` out of the options for the disassembler.
bool takeIsThumb(ToolArguments &arguments) {
  bool isThumb = false;
  for (const std::string &list : arguments.takeValues({"--disassembler-options"}))
    for (StringRef option : llvm::split(list, ',')) {
      if (option == "force-thumb")
        isThumb = true;
      else
        arguments.append({"-M", option.str()});
    }
  return isThumb;
}

llvm::Error wrapRawBytes(ToolArguments &arguments, StringRef machineName, StringRef triple) {
  llvm::Expected<const Machine &> machine = findMachine(machineName);
  if (!machine)
    return machine.takeError();
  llvm::Expected<bool> isBig = takeIsBigEndian(arguments, triple);
  if (!isBig)
    return isBig.takeError();
  std::string address = arguments.takeLastValue({"--adjust-vma"}).value_or("0");
  std::vector<std::string> defaults{"--section=.data", machine->flag.str()};
  if (machineName.starts_with("arm")) {
    bool isThumb = takeIsThumb(arguments) || machine->flag.contains("cortex-m");
    defaults.push_back(std::string("--triple=") + (isThumb ? "thumb" : "arm") +
                       (*isBig ? "eb" : ""));
  }
  // For LLVM's, a value in a word of its own would be a file.
  for (StringRef flag : {"--start-address", "--stop-address", "--disassembler-options"})
    for (const std::string &value : arguments.takeValues({flag}))
      defaults.push_back((flag + "=" + value).str());

  for (std::string *file : arguments.files()) {
    llvm::Expected<std::string> elf = convertObject(
        {{"-I", "binary", "--strip-all", "--change-section-address=.data=" + address, *file}},
        *isBig ? machine->bigFormat : machine->littleFormat);
    if (!elf)
      return elf.takeError();
    if (llvm::Error error = fileInMemory(*elf).moveInto(*file))
      return error;
  }
  arguments.words.insert(arguments.words.begin(), defaults.begin(), defaults.end());
  return llvm::Error::success();
}

} // namespace

llvm::Expected<ToolWork> extendObjdump(ToolArguments &arguments, StringRef triple) {
  arguments.llvmOptions = &objdumpOptions();
  arguments.splitShortFlags("bmE", 'W');
  // An ELF file names its own machine and format.
  std::string machine = arguments.takeLastValue({"-m", "--architecture"}).value_or("");
  std::string format = arguments.takeLastValue({"-b", "--target"}).value_or("elf");
  if (format == "binary") {
    if (llvm::Error error = wrapRawBytes(arguments, machine, triple))
      return error;
  } else if (!format.starts_with("elf")) {
    return failure("objdump reads ELF and '-b binary', but not '" + format + "'");
  }
  for (std::string &word : arguments.words) {
    if (StringRef symbol = word; symbol.consume_front("--disassemble="))
      word = "--disassemble-symbols=" + symbol.str();
    else if (word == "-g" || word == "--debugging")
      word = "--dwarf";
  }
  // LLVM's objdump has this one itself, and so can combine it with other flags.
  if (llvm::is_contained(arguments.words, "--dwarf=frames"))
    return ToolWork::Left;
  return dumpDwarf(arguments, "--dwarf", "-W");
}

} // namespace ferry
