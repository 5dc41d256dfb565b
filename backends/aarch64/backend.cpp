// AArch64. Every later architecture version runs ARMv8.0 code, so one set of libraries per byte
// order serves all CPUs. An ELF file does not record which extensions it uses.

#include "backends/target/backend.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/TargetParser/AArch64TargetParser.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr FlagRule rules[] = {
    // GCC's name for the one ABI that both compilers support.
    {"-mabi=lp64", FlagRule::Replace, "-mabi=aapcs"},
    // Clang would switch to 32-bit ARM and keep these headers and libraries.
    {"-m32", FlagRule::Refuse, "", "choose an arm target for 32-bit code"},
    // What LLVM and LLD do in any case.
    {"-mfix-cortex-a53-843419", FlagRule::Replace, ""},
    {"-mno-pc-relative-literal-loads", FlagRule::Replace, ""},
    {"-mtls-dialect=desc", FlagRule::Replace, ""},
    // Tuning that LLVM lacks.
    {"-mlow-precision-*", FlagRule::Replace, ""},
    {"-moverride=*", FlagRule::Replace, ""},
};

bool isKnown(const Flag &flag) {
  std::string name = StringRef(flag.value).split('+').first.lower();
  return flag.name == "-march=" ? llvm::AArch64::parseArch(name) != nullptr
                                : llvm::AArch64::parseCpu(name).has_value();
}

std::set<std::string> instructionsAfter(StringRef extensions) {
  std::set<std::string> instructions{"fp", "simd"};
  for (StringRef extension : llvm::split(extensions, '+')) {
    if (extension.consume_front("no"))
      instructions.erase(extension.str());
    else if (extension == "fp" || extension == "simd")
      instructions.insert({"fp", extension.str()});
  }
  return instructions;
}

/// On Arm's own cores cryptography is an option, which for one the chips of the Raspberry Pi lack.
/// GCC waits for `+crypto`, and Clang would announce it to the source. To GCC that is no more than
/// AES and SHA-2.
Respellings withoutAssumedCrypto(const Flags &flags) {
  const Flag *cpu = lastOf(flags, {"-mcpu="});
  StringRef value = cpu ? StringRef(cpu->value) : "";
  if (!value.starts_with("cortex-") && !value.starts_with("neoverse-"))
    return {};
  std::string respelled = ("-mcpu=" + value.split('+').first + "+nocrypto").str();
  for (StringRef extension : llvm::drop_begin(llvm::split(value, '+')))
    respelled += extension == "crypto" ? "+aes+sha2" : "+" + extension.str();
  return {{cpu->asWritten, respelled}};
}

class AArch64 final : public Backend {
public:
  llvm::Expected<Machine> describe(const Target &row, const Flags &flags) const override {
    const Flag *cpu = cpuFlag(flags);
    if (cpu && !isKnown(*cpu))
      return unknownCpu(row, *cpu);
    std::string byteOrder = byteOrderFlag(row, flags);
    Machine machine{.abi = {valueOf(flags, {"-mabi="}, row.abi).str(), byteOrder},
                    .instructions = instructionsAfter(cpu ? StringRef(cpu->value) : ""),
                    .clangFlags = {byteOrder},
                    .board = "virt",
                    .respellings = withoutAssumedCrypto(flags)};
    // Code for no CPU in particular may meet a Cortex-A53, whose erratum gives wrong products.
    if (!cpu)
      machine.clangFlags.insert(machine.clangFlags.end(),
                                {("-march=" + row.cpu).str(), "-mfix-cortex-a53-835769"});
    return machine;
  }

  llvm::ArrayRef<FlagRule> flagRules() const override { return rules; }
  // LLVM's default selector at -O0 takes half as long again as the one that ARM and MIPS use.
  std::vector<std::string> unoptimizedFlags() const override { return {"-fno-global-isel"}; }
  std::vector<std::string> linkerFlags() const override { return {"--fix-cortex-a53-843419"}; }

  unsigned elfMachine() const override { return llvm::ELF::EM_AARCH64; }
  StringRef abiOf(const Image &) const override { return "aapcs"; }
  llvm::Expected<StringRef> qemuCpuFor(const Image &) const override { return "max"; }
  StringRef qemuSystemPackage() const override { return "qemu-system-arm"; }
};

} // namespace

const Backend &aarch64Backend() {
  static const AArch64 backend;
  return backend;
}

} // namespace ferry
