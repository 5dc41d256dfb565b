// MIPS. It has three calling conventions and two encodings of NaN, and release 6 reuses the opcodes
// of earlier releases, so that neither runs the other's code. Clang knows ISA levels but hardly any
// of the cores that GCC's users name.

#include "backends/target/backend.h"

#include "backends/mips/emulator.h"
#include "backends/mips/encodings.h"
#include "backends/mips/features.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr FlagRule rules[] = {
    // GCC's names for cores, each with the ISA level that it implements.
    {"-march=4ke*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=4ksd", FlagRule::Replace, "-march=mips32r2"},
    {"-march=4k*", FlagRule::Replace, "-march=mips32"},
    {"-march=m4k", FlagRule::Replace, "-march=mips32r2"},
    {"-march=m14k*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=24k*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=34k*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=74k*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=1004k*", FlagRule::Replace, "-march=mips32r2"},
    {"-march=interaptiv", FlagRule::Replace, "-march=mips32r2"},
    {"-march=5k*", FlagRule::Replace, "-march=mips64"},
    {"-march=20kc", FlagRule::Replace, "-march=mips64"},
    {"-march=octeon2", FlagRule::Replace, "-march=octeon+"},
    {"-march=octeon3", FlagRule::Replace, "-march=octeon+"},
    // LLVM has no scheduling model for these cores, and tuning changes no result.
    {"-mtune=*", FlagRule::Replace, ""},
    {"-mips16", FlagRule::Warn, "", mips16Reason},
    // LLD turns calls between the two encodings into jalx by itself.
    {"-minterlink-mips16", FlagRule::Replace, ""},
    {"-mno-interlink-mips16", FlagRule::Replace, ""},
    // These let GCC emit code fit only for executables. Ours is fit for those too.
    {"-mplt", FlagRule::Replace, ""},
    {"-mno-shared", FlagRule::Replace, ""},
    // What LLVM does in any case.
    {"-mexplicit-relocs", FlagRule::Replace, ""},
    {"-mllsc", FlagRule::Replace, ""},
    {"-mno-branch-likely", FlagRule::Replace, ""},
    {"-mno-mdmx", FlagRule::Replace, ""},
    {"-mno-mips3d", FlagRule::Replace, ""},
    {"-mshared", FlagRule::Replace, ""},
    {"-mfix-24k", FlagRule::Refuse, "", "LLVM lacks the workaround for this erratum"},
    {"-fstack-clash-protection", FlagRule::Refuse, "", "LLVM has no stack probes for MIPS"},
    {"-mno-fix-24k", FlagRule::Replace, ""},
    // Clang would change the width of pointers and keep these headers and libraries.
    {"-m32", FlagRule::Replace, "-mabi=32"},
    {"-m64", FlagRule::Replace, "-mabi=64"},
    {"-meb", FlagRule::Replace, "-EB"},
    {"-mel", FlagRule::Replace, "-EL"},
    // Tuning that LLVM lacks.
    {"-mbranch-cost=*", FlagRule::Replace, ""},
    {"-mbranch-likely", FlagRule::Replace, ""},
    {"-mmemcpy", FlagRule::Replace, ""},
    {"-mno-memcpy", FlagRule::Replace, ""},
    {"-msplit-addresses", FlagRule::Replace, ""},
};

constexpr FlagRule assemblerRules[] = {
    {"-32", FlagRule::Replace, "-mabi=32"},
    {"-64", FlagRule::Replace, "-mabi=64"},
    {"-n32", FlagRule::Replace, "-mabi=n32"},
    {"-KPIC", FlagRule::Replace, "-fPIC"},
    {"-call_shared", FlagRule::Replace, "-fPIC"},
    {"-call_nonpic", FlagRule::Replace, "-fno-pic"},
    {"-non_shared", FlagRule::Replace, "-mno-abicalls"},
    // These say how hard to try at filling delay slots.
    {"-O*", FlagRule::Replace, ""},
};

struct Isa {
  StringRef name;
  bool is64Bit;
  unsigned release; ///< 0 for MIPS I to V.
};

constexpr Isa isas[] = {
    {"mips1", false, 0},    {"mips2", false, 0},    {"mips3", true, 0},     {"mips4", true, 0},
    {"mips5", true, 0},     {"mips32", false, 1},   {"mips32r2", false, 2}, {"mips32r3", false, 3},
    {"mips32r5", false, 5}, {"mips32r6", false, 6}, {"mips64", true, 1},    {"mips64r2", true, 2},
    {"mips64r3", true, 3},  {"mips64r5", true, 5},  {"mips64r6", true, 6},  {"octeon", true, 2},
    {"octeon+", true, 2},   {"p5600", false, 5},    {"i6400", true, 6},     {"i6500", true, 6},
};

const Isa *findIsa(StringRef name) {
  const Isa *isa = llvm::find_if(isas, [&](const Isa &isa) { return isa.name == name; });
  return isa == std::end(isas) ? nullptr : isa;
}

/// The row's ISA level, at the width that the ABI needs and no older than `leastRelease`.
const Isa &defaultIsa(const Target &row, bool is64Bit, unsigned leastRelease) {
  unsigned release = std::max(findIsa(row.cpu)->release, leastRelease);
  return *llvm::find_if(
      isas, [&](const Isa &isa) { return isa.is64Bit == is64Bit && isa.release == release; });
}

StringRef callingConvention(const Target &row, const Flags &flags) {
  StringRef abi = valueOf(flags, {"-mabi="}, row.abi);
  return llvm::StringSwitch<StringRef>(abi).Case("o32", "32").Case("n64", "64").Default(abi);
}

/// Clang only warns about a NaN encoding that the ISA lacks, and goes on with the other one.
llvm::Error checkNanEncoding(const Isa &isa, StringRef nan) {
  if ((nan == "2008" && isa.release < 2) || (nan == "legacy" && isa.release == 6))
    return failure("'-mnan=" + nan + "' is not possible on " + isa.name);
  return llvm::Error::success();
}

llvm::Error checkMicroMips(const Isa &isa, StringRef floatAbi, const Flags &flags) {
  const Flag *encoding = lastOf(flags, {"-mmicromips", "-mno-micromips"});
  StringRef problem = microMipsProblem(isa.release == 6, floatAbi == "hard");
  if (encoding && encoding->name == "-mmicromips" && !problem.empty())
    return failure("'-mmicromips' " + problem);
  return llvm::Error::success();
}

std::set<std::string> instructionsOf(const Isa &isa) {
  std::set<std::string> instructions;
  for (unsigned release = 1; release <= isa.release; ++release)
    instructions.insert("release-" + std::to_string(release));
  if (isa.is64Bit)
    instructions.insert("64-bit");
  return instructions;
}

class Mips final : public Backend {
public:
  llvm::Expected<Machine> describe(const Target &row, const Flags &flags) const override {
    StringRef abi = callingConvention(row, flags);
    StringRef nan = valueOf(flags, {"-mnan="}, "");
    const Flag *cpu = cpuFlag(flags);
    const Isa *isa =
        cpu ? findIsa(cpu->value) : &defaultIsa(row, abi != "32", nan == "2008" ? 2 : 1);
    if (!isa)
      return unknownCpu(row, *cpu);
    if (llvm::Error error = checkNanEncoding(*isa, nan))
      return error;
    StringRef floatAbi = floatAbiOf(row, flags);
    if (llvm::Error error = checkMicroMips(*isa, floatAbi, flags))
      return error;

    std::string byteOrder = byteOrderFlag(row, flags);
    const Flag *precision = lastOf(flags, {"-msingle-float", "-mdouble-float"});
    bool isSingleFloat = floatAbi == "hard" && precision && precision->name == "-msingle-float";
    bool isRelease6 = isa->release == 6;
    Machine machine{.abi = {abi.str(), byteOrder, isSingleFloat ? "single" : floatAbi.str(),
                            isRelease6 ? "r6" : "before-r6",
                            isRelease6 || nan == "2008" ? "nan-2008" : "nan-legacy"},
                    .instructions = instructionsOf(*isa),
                    .clangFlags = {byteOrder, ("-mabi=" + abi).str(), ("-march=" + isa->name).str(),
                                   ("-mfloat-abi=" + floatAbi).str()},
                    .board = "malta"};
    // Nothing there sets up a GOT, and not every start-up file sets $gp.
    if (row.isBareMetal())
      llvm::append_values(machine.clangFlags, "-mno-abicalls", "-fno-pic", "-mno-gpopt");
    return machine;
  }

  llvm::ArrayRef<FlagRule> flagRules() const override { return rules; }
  llvm::ArrayRef<FlagRule> assemblerFlagRules() const override { return assemblerRules; }

  /// On a 64-bit CPU, LLVM puts o32's arguments in 64-bit registers. The 32-bit half of the same
  /// ISA level gives what GCC gives.
  std::vector<FlagRule> flagRulesGiven(const Target &row, const Flags &flags) const override {
    const Flag *cpu = cpuFlag(flags);
    const Isa *isa = cpu ? findIsa(cpu->value) : nullptr;
    if (!isa || !isa->is64Bit || callingConvention(row, flags) != "32")
      return {};
    constexpr StringRef byRelease[] = {"-mips2", "-mips32",   "-mips32r2", "-mips32r3",
                                       "",       "-mips32r5", "-mips32r6"};
    return {{cpu->asWritten, FlagRule::Replace, byRelease[isa->release]}};
  }

  /// Firmware lies above 2 GB. gdb sign-extends such addresses, except those in DWARF 5's table of
  /// them, and so finds no function's variables.
  std::vector<std::string> debugInfoFlags(const Target &row) const override {
    if (!row.isBareMetal())
      return {};
    return {"-fdebug-default-version=4"};
  }

  unsigned elfMachine() const override { return llvm::ELF::EM_MIPS; }

  StringRef abiOf(const Image &image) const override { return readMipsFeatures(image).abi; }

  llvm::Expected<StringRef> qemuCpuFor(const Image &image) const override {
    return mipsQemuCpu(image);
  }

  StringRef qemuSystemPackage() const override { return "qemu-system-mips"; }
};

} // namespace

const Backend &mipsBackend() {
  static const Mips backend;
  return backend;
}

} // namespace ferry
