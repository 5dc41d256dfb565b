// 32-bit ARM. The FPU is chosen apart from the CPU, and the float ABI apart from the FPU: `softfp`
// uses the FPU but passes arguments as `soft` does, so the two share libraries.

#include "backends/arm/core.h"
#include "backends/arm/emulator.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/TargetParser/ARMTargetParser.h"
#include "llvm/TargetParser/Triple.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace ARM = llvm::ARM;

constexpr FlagRule rules[] = {
    // Clang would switch to AArch64 and keep these headers and libraries.
    {"-m64", FlagRule::Refuse, "", "choose an aarch64 target for 64-bit code"},
    // GCC's way to say that the FPU follows from -mcpu or -march, which is Clang's default.
    {"-mfpu=auto", FlagRule::Replace, ""},
    // No CPU in particular is the row's, whereas Clang would take the triple's or ARMv7.
    {"-mcpu=generic", FlagRule::Replace, ""},
    {"-fstack-clash-protection", FlagRule::Refuse, "", "LLVM has no stack probes for 32-bit ARM"},
    {"-masm-syntax-unified", FlagRule::Replace, "-Xclang=-mllvm -Xclang=-arm-asm-syntax-unified"},
    // Tuning that LLVM lacks.
    {"-mbranch-cost=*", FlagRule::Replace, ""},
    {"-mno-sched-prolog", FlagRule::Replace, ""},
    {"-msched-prolog", FlagRule::Replace, ""},
    {"-mslow-flash-data", FlagRule::Replace, ""},
    {"-mvectorize-with-neon-*", FlagRule::Replace, ""},
    // What LLVM does in any case. All EABI code interworks.
    {"-mfp16-format=ieee", FlagRule::Replace, ""},
    {"-mno-apcs-frame", FlagRule::Replace, ""},
    {"-mno-thumb-interwork", FlagRule::Replace, ""},
    {"-mthumb-interwork", FlagRule::Replace, ""},
    {"-mword-relocations", FlagRule::Replace, "-mno-movt"},
};

constexpr FlagRule assemblerRules[] = {
    {"-k", FlagRule::Replace, "-fPIC"},
    {"-meabi=5", FlagRule::Replace, ""},
    {"-mthumb", FlagRule::Replace, "-Wa,-mthumb"},
};

/// ARMv8-M's baseline is ARMv6-M with a few additions, and lacks most of ARMv7-M.
std::set<std::string> mProfileInstructions(const ArmCore &core) {
  std::set<std::string> instructions{"v6-m"};
  if (core.arch == ARM::ArchKind::ARMV6M || core.arch == ARM::ArchKind::ARMV8MBaseline)
    return instructions;
  instructions.insert("v7-m");
  if (core.hasDsp)
    instructions.insert("dsp");
  if (ARM::parseArchVersion(ARM::getArchName(core.arch)) >= 8)
    instructions.insert("v8-m");
  return instructions;
}

std::set<std::string> instructionsOf(const ArmCore &core) {
  std::set<std::string> instructions;
  // The M profile has only Thumb, and so none of the A32 instructions of any version.
  if (core.isMProfile()) {
    instructions = mProfileInstructions(core);
  } else {
    using Version = llvm::ARMBuildAttrs::CPUArch;
    for (Version version : {Version::v4T, Version::v5TE, Version::v6, Version::v7})
      if (ARM::getArchAttr(core.arch) >= version)
        instructions.insert("a32-" + std::to_string(version));
  }
  std::vector<StringRef> fpuFeatures;
  ARM::getFPUFeatures(core.fpu, fpuFeatures);
  for (StringRef feature : fpuFeatures)
    if (feature.consume_front("+"))
      instructions.insert(feature.str());
  return instructions;
}

/// The board with the oldest CPU that has all the core's instructions.
StringRef boardFor(const ArmCore &core) {
  bool hasFpu = core.fpu != ARM::FK_NONE;
  bool hasDoubles = hasFpu && ARM::getFPURestriction(core.fpu) != ARM::FPURestriction::SP_D16;
  bool hasFpv5 = hasFpu && ARM::getFPUVersion(core.fpu) >= ARM::FPUVersion::VFPV5;
  switch (core.arch) {
  case ARM::ArchKind::ARMV6M:
    return "microbit";
  case ARM::ArchKind::ARMV7M:
  case ARM::ArchKind::ARMV7EM:
    if (hasDoubles || hasFpv5)
      return "mps2-an500";
    return hasFpu || core.hasDsp ? "mps2-an386" : "mps2-an385";
  case ARM::ArchKind::ARMV8MBaseline:
  case ARM::ArchKind::ARMV8MMainline:
    return hasDoubles ? "mps3-an547" : "mps2-an505";
  default:
    return core.isMProfile() ? "mps3-an547" : "virt";
  }
}

/// Clang reads `aapcs` and `aapcs-linux` alike, but for the width that it records for enums.
StringRef callingConvention(const Target &row, const Flags &flags) {
  StringRef abi = valueOf(flags, {"-mabi="}, row.abi);
  return abi == "aapcs-linux" ? "aapcs" : abi;
}

/// Where the FPU's registers are out of reach, Clang passes arguments in the wrong ones.
llvm::Error checkHardFloat(const ArmCore &core, const Flags &flags) {
  bool hasFpu = ARM::getFPUVersion(core.fpu) != ARM::FPUVersion::NONE;
  const Flag *hardware = lastOf(flags, {"-march=", "-mcpu=", "-mfpu="});
  if (!hasFpu && !core.hasMve && hardware)
    return failure("the hard-float ABI needs an FPU, and '" + hardware->asWritten +
                   "' leaves none; add -mfpu= or -mfloat-abi=soft");
  const Flag *mode = lastOf(flags, {"-mthumb", "-mno-thumb"});
  bool hasThumb2 = core.arch == ARM::ArchKind::ARMV6T2 ||
                   ARM::parseArchVersion(ARM::getArchName(core.arch)) >= 7;
  if (hasFpu && !hasThumb2 && mode && mode->name == "-mthumb")
    return failure("'-mthumb' with the hard-float ABI needs Thumb-2, which " +
                   ARM::getArchName(core.arch) + " lacks");
  return llvm::Error::success();
}

class Arm final : public Backend {
public:
  llvm::Expected<Machine> describe(const Target &row, const Flags &flags) const override {
    llvm::Expected<ArmCore> core = armCoreOf(row, flags);
    if (!core)
      return core.takeError();
    StringRef floatAbi = floatAbiOf(row, flags);
    if (floatAbi == "hard")
      if (llvm::Error error = checkHardFloat(*core, flags))
        return error;
    std::string byteOrder = byteOrderFlag(row, flags);
    Machine machine{.abi = {callingConvention(row, flags).str(), byteOrder,
                            floatAbi == "softfp" ? "soft" : floatAbi.str()},
                    .instructions = instructionsOf(*core),
                    .clangFlags = {byteOrder, ("-mfloat-abi=" + floatAbi).str()},
                    .board = boardFor(*core),
                    .respellings = core->respellings};
    // As arm-none-eabi-gcc does, with which vendors build the libraries that they ship.
    if (row.isBareMetal())
      llvm::append_values(machine.clangFlags, "-fshort-enums",
                          core->isMProfile() ? "-mthumb" : "-marm");
    if (!cpuFlag(flags))
      machine.clangFlags.push_back(("-march=" + row.cpu).str());
    if (cpuFlag(flags) || !row.fpu.empty())
      machine.clangFlags.push_back(("-mfpu=" + ARM::getFPUName(core->fpu)).str());
    for (StringRef feature : core->features)
      for (std::string tool : {"-Xclang=", "-Xclangas="})
        llvm::append_values(machine.clangFlags, tool + "-target-feature", tool + feature.str());
    return machine;
  }

  Flags flagsInName(const Target &row, StringRef name, const Flags &given) const override {
    Flags flags;
    if (row.isBareMetal() || name == row.triple.split('-').first)
      return flags;
    const Flag *cpu = cpuFlag(given);
    for (auto [version, arch] : {std::pair{"v6", "armv6"}, {"v7", "armv7-a"}})
      if (!cpu && name.contains(version))
        flags.push_back(makeFlag("-march=", arch));
    if (name.starts_with("thumb"))
      flags.push_back(makeFlag("-mthumb", ""));
    if (name.ends_with("neon") && !(cpu && StringRef(cpu->value).contains('+')))
      flags.push_back(makeFlag("-mfpu=", "neon"));
    return flags;
  }

  llvm::ArrayRef<FlagRule> flagRules() const override { return rules; }
  llvm::ArrayRef<FlagRule> assemblerFlagRules() const override { return assemblerRules; }

  unsigned elfMachine() const override { return llvm::ELF::EM_ARM; }
  StringRef abiOf(const Image &) const override { return "aapcs-linux"; }
  llvm::Expected<StringRef> qemuCpuFor(const Image &image) const override {
    return armQemuCpu(image);
  }
  StringRef qemuSystemPackage() const override { return "qemu-system-arm"; }
};

} // namespace

const Backend &armBackend() {
  static const Arm backend;
  return backend;
}

} // namespace ferry
