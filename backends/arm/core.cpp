// GCC and Clang share the syntax `-march=NAME+EXTENSION`, but not its meaning. To Clang `+fp` is
// the FPU that it likes best for the architecture, and to GCC a particular one, often smaller.

#include "backends/arm/core.h"

#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace ferry {
namespace {

using llvm::StringRef;
namespace ARM = llvm::ARM;
using Features = std::set<StringRef>;

/// An extension that adds an FPU's features to those that there are.
struct FpuExtension {
  StringRef architecture; ///< For matchesPattern. `v8` is ARMv8 and later, but for the M profile.
  StringRef name;
  StringRef fpu;
};

constexpr FpuExtension fpuExtensions[] = {
    {"armv5*", "fp", "vfpv2"},
    {"armv6-m", "fp", "invalid"},
    {"armv6*", "fp", "vfpv2"},
    {"armv7-a", "fp", "vfpv3-d16"},
    {"armv7-a", "simd", "neon"},
    {"armv7-a", "neon-vfpv3", "neon"},
    {"armv7ve", "fp", "vfpv4-d16"},
    {"armv7ve", "simd", "neon-vfpv4"},
    {"armv7ve", "neon-vfpv3", "neon"},
    {"armv7-r", "fp", "vfpv3-d16"},
    {"armv7-r", "fp.sp", "vfpv3xd"},
    {"armv7e-m", "fp", "fpv4-sp-d16"},
    {"armv7e-m", "vfpv4-sp-d16", "fpv4-sp-d16"},
    {"armv7e-m", "fpv5", "fpv5-sp-d16"},
    {"armv7e-m", "fp.dp", "fpv5-d16"},
    {"armv8-m.main", "fp", "fpv5-sp-d16"},
    {"armv8-m.main", "fp.dp", "fpv5-d16"},
    {"armv8.1-m.main", "fp", "fp-armv8-fullfp16-sp-d16"},
    {"armv8.1-m.main", "fp.dp", "fp-armv8-fullfp16-d16"},
    {"v8", "fp", "neon-fp-armv8"},
    {"v8", "fp.sp", "fpv5-sp-d16"},
    {"v8", "simd", "neon-fp-armv8"},
    {"v8", "crypto", "crypto-neon-fp-armv8"},
};

/// Extensions that Clang is told of too, each with the one above that it needs.
constexpr std::pair<StringRef, StringRef> buildsOn[] = {
    {"mve.fp", "fp"}, {"fp16", "simd"}, {"fp16fml", "simd"}, {"dotprod", "simd"},
    {"i8mm", "simd"}, {"bf16", "simd"}, {"aes", "simd"},     {"sha2", "simd"}};

/// Extensions that Clang's `-march` lacks, with LLVM's name for each.
const std::map<StringRef, StringRef> llvmFeatures = {
    {"idiv", "+hwdiv-arm"}, {"noidiv", "-hwdiv-arm"}, {"mp", "+mp"}, {"sec", "+trustzone"}};

Features featuresOf(ARM::FPUKind fpu) {
  std::vector<StringRef> all;
  ARM::getFPUFeatures(fpu, all);
  Features features;
  for (StringRef feature : all)
    if (feature.consume_front("+"))
      features.insert(feature);
  return features;
}

/// From the one with the fewest features, which is none, to the one with the most.
std::vector<ARM::FPUKind> allFpus() {
  std::vector<ARM::FPUKind> fpus{ARM::FK_NONE};
  for (unsigned fpu = ARM::FK_VFPV2; fpu < ARM::FK_SOFTVFP; ++fpu)
    fpus.push_back(static_cast<ARM::FPUKind>(fpu));
  std::ranges::sort(fpus, {},
                    [](ARM::FPUKind fpu) { return std::pair(featuresOf(fpu).size(), fpu); });
  return fpus;
}

ARM::FPUKind joined(ARM::FPUKind one, ARM::FPUKind other) {
  Features wanted = featuresOf(one);
  wanted.merge(featuresOf(other));
  for (ARM::FPUKind fpu : allFpus())
    if (std::ranges::includes(featuresOf(fpu), wanted))
      return fpu;
  return other;
}

ARM::FPUKind without(ARM::FPUKind whole, StringRef feature) {
  Features left = featuresOf(whole);
  if (!left.erase(feature))
    return whole;
  for (std::vector<ARM::FPUKind> fpus = allFpus(); ARM::FPUKind fpu : llvm::reverse(fpus))
    if (std::ranges::includes(left, featuresOf(fpu)))
      return fpu;
  return ARM::FK_NONE;
}

ARM::FPUKind fpuOfExtension(const ArmCore &core, StringRef name) {
  StringRef architecture = ARM::getArchName(core.arch);
  if (!core.isMProfile() && ARM::parseArchVersion(architecture) >= 8)
    architecture = "v8";
  for (const FpuExtension &extension : fpuExtensions)
    if (extension.name == name && matchesPattern(extension.architecture, architecture))
      return ARM::parseFPU(extension.fpu);
  return name.starts_with("vfpv") || name.starts_with("neon") || name.starts_with("fpv")
             ? ARM::parseFPU(name)
             : ARM::FK_INVALID;
}

/// The FPU after an extension that is about nothing else; FK_INVALID for any other extension.
ARM::FPUKind fpuAfter(const ArmCore &core, StringRef extension) {
  if (extension == "nofp")
    return ARM::FK_NONE;
  if (extension == "nofp.dp")
    return without(core.fpu, "fp64");
  if (extension == "nosimd")
    return without(core.fpu, "d32");
  if (extension == "nocrypto")
    return without(core.fpu, "aes");
  ARM::FPUKind added = fpuOfExtension(core, extension);
  return added == ARM::FK_INVALID ? added : joined(core.fpu, added);
}

const StringRef *foundationOf(StringRef extension) {
  const auto *found =
      std::ranges::find(buildsOn, extension, &std::pair<StringRef, StringRef>::first);
  return found == std::end(buildsOn) ? nullptr : &found->second;
}

void applyExtensions(ArmCore &core, const Flag &flag) {
  std::vector<StringRef> forClang{StringRef(flag.value).split('+').first};
  // Clang counts on this option of ARMv8.0.
  if (flag.name == "-march=" && !StringRef(flag.value).contains("+crc") &&
      (core.arch == ARM::ArchKind::ARMV8A || core.arch == ARM::ArchKind::ARMV8R))
    core.features.emplace_back("-crc");
  for (StringRef extension : llvm::drop_begin(llvm::split(flag.value, '+'))) {
    if (llvmFeatures.contains(extension)) {
      core.features.push_back(llvmFeatures.at(extension));
      continue;
    }
    const StringRef *foundation = foundationOf(extension);
    ARM::FPUKind fpu = fpuAfter(core, foundation ? *foundation : extension);
    if (fpu != ARM::FK_INVALID)
      core.fpu = fpu;
    if (fpu == ARM::FK_INVALID || foundation)
      forClang.push_back(extension);
    if (extension == "nofp")
      std::erase_if(forClang, foundationOf);
    if (llvm::is_contained({"dsp", "nodsp", "mve", "mve.fp"}, extension))
      core.hasDsp = extension != "nodsp";
    if (llvm::is_contained({"mve", "mve.fp", "nomve", "nodsp"}, extension))
      core.hasMve = extension.starts_with("mve");
  }
  core.respellings[flag.asWritten] = flag.name + llvm::join(forClang, "+");
}

std::string baseName(const Flag &flag) {
  return StringRef(flag.value).split('+').first.lower();
}

/// The core that `flag` names, before its extensions.
llvm::Expected<ArmCore> namedCore(const Target &row, const Flag &flag) {
  ArmCore core;
  if (flag.name == "-mcpu=") {
    core.cpu = baseName(flag);
    core.arch = ARM::parseCPUArch(core.cpu);
    // Cryptography is an option, which for one the chips of the Raspberry Pi lack.
    core.fpu = without(ARM::getDefaultFPU(core.cpu, core.arch), "aes");
  } else {
    core.arch = ARM::parseArch(baseName(flag));
  }
  if (core.arch == ARM::ArchKind::INVALID)
    return unknownCpu(row, flag);
  uint64_t extensions = ARM::getDefaultExtensions(core.cpu, core.arch);
  core.hasDsp = extensions & ARM::AEK_DSP;
  core.hasMve = extensions & ARM::AEK_MVE;
  return core;
}

/// As in GCC, `-march` outranks `-mcpu` whatever their order. A CPU stays where `-march` says no
/// more than its architecture, so that its FPU counts.
llvm::Expected<ArmCore> chosenCore(const Target &row, const Flag *arch, const Flag *cpu) {
  llvm::Expected<ArmCore> core = namedCore(row, cpu ? *cpu : *arch);
  if (!core || !arch || !cpu)
    return core;
  llvm::Expected<ArmCore> ofArch = namedCore(row, *arch);
  if (!ofArch)
    return ofArch;
  if (ofArch->arch == core->arch && !StringRef(arch->value).contains('+'))
    return core;
  ofArch->respellings[cpu->asWritten] = "-mtune=" + core->cpu;
  return ofArch;
}

/// Whether the CPU has arithmetic in half precision, which Clang takes away when told of the FPU.
/// Each one with dot products has it, though LLVM's table does not always say so.
bool losesHalfArithmetic(const ArmCore &core, const Flag &flag) {
  return core.cpu != "generic" && !core.isMProfile() && core.fpu != ARM::FK_NONE &&
         !StringRef(flag.value).contains("+nofp16") &&
         ARM::getDefaultExtensions(core.cpu, core.arch) & (ARM::AEK_FP16 | ARM::AEK_DOTPROD);
}

} // namespace

bool ArmCore::isMProfile() const {
  return ARM::parseArchProfile(ARM::getArchName(arch)) == ARM::ProfileKind::M;
}

llvm::Expected<ArmCore> armCoreOf(const Target &row, const Flags &flags) {
  const Flag *arch = lastOf(flags, {"-march="});
  const Flag *cpu = lastOf(flags, {"-mcpu="});
  const Flag ofRow = makeFlag("-march=", row.cpu);
  llvm::Expected<ArmCore> core = chosenCore(row, arch || cpu ? arch : &ofRow, cpu);
  if (!core)
    return core;
  const Flag *named = core->cpu == "generic" ? arch : cpu;
  if (named)
    applyExtensions(*core, *named);
  else if (!row.fpu.empty())
    core->fpu = ARM::parseFPU(row.fpu);
  // An architecture has no FPU by itself. For hard float GCC stops there, and we take the least.
  if (named && named == arch && core->fpu == ARM::FK_NONE && floatAbiOf(row, flags) == "hard" &&
      !core->hasMve && !StringRef(arch->value).contains("+nofp"))
    if (ARM::FPUKind least = fpuOfExtension(*core, "fp"); least != ARM::FK_INVALID)
      core->fpu = least;
  if (const Flag *fpu = lastOf(flags, {"-mfpu="})) {
    core->fpu = ARM::parseFPU(fpu->value);
    if (core->fpu == ARM::FK_INVALID)
      return failure("unknown FPU in '" + fpu->asWritten + "'");
  } else if (named && losesHalfArithmetic(*core, *named)) {
    core->features.emplace_back("+fullfp16");
  }
  return core;
}

} // namespace ferry
