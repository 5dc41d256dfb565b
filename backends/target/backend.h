#pragma once

#include "backends/target/flags.h"
#include "backends/target/target.h"

#include <set>

namespace ferry {

class Resolution;
struct Image;

/// The machine that code is compiled for: a row's defaults, changed by flags.
struct Machine {
  /// Choices on which a program and its libraries must agree. Within a back end, each position
  /// has one meaning, and the one that matters most to headers comes first.
  std::vector<std::string> abi;
  /// Groups of instructions. Libraries run on a machine that has all of theirs.
  std::set<std::string> instructions;
  /// Flags that make Clang compile for this machine when the user's own follow them.
  std::vector<std::string> clangFlags;
  /// QEMU's name for the board that runs its code without an operating system.
  llvm::StringRef board;
  Respellings respellings;

  bool canRun(const Machine &libraries) const;
};

/// All that ferry knows about one architecture.
class Backend {
public:
  virtual ~Backend() = default;

  virtual llvm::Expected<Machine> describe(const Target &row, const Flags &flags) const = 0;
  /// What the first word of one of the row's other names asks for, where `given` leaves it open.
  virtual Flags flagsInName(const Target &, llvm::StringRef /*name*/,
                            const Flags & /*given*/) const {
    return {};
  }
  virtual llvm::ArrayRef<FlagRule> flagRules() const { return {}; }
  /// Rules that depend on the other flags. They apply second, and may point into `flags`.
  virtual std::vector<FlagRule> flagRulesGiven(const Target &, const Flags &) const { return {}; }
  /// Turn flags of GNU as into the compiler's.
  virtual llvm::ArrayRef<FlagRule> assemblerFlagRules() const { return {}; }
  /// Go ahead of the user's flags if those ask for debug information.
  virtual std::vector<std::string> debugInfoFlags(const Target &) const { return {}; }
  /// Go ahead of the user's flags if those ask for no optimization.
  virtual std::vector<std::string> unoptimizedFlags() const { return {}; }
  /// Go ahead of the user's flags when linking anything but a relocatable object.
  virtual std::vector<std::string> linkerFlags() const { return {}; }
  /// Fails if the linker would join these files into wrong code.
  virtual llvm::Error checkLink(const Resolution &) const { return llvm::Error::success(); }

  virtual unsigned elfMachine() const = 0;
  /// The image's calling convention, spelled as the table's `abi`.
  virtual llvm::StringRef abiOf(const Image &image) const = 0;
  /// A QEMU CPU model that has every instruction that the image may hold.
  virtual llvm::Expected<llvm::StringRef> qemuCpuFor(const Image &image) const = 0;
  /// Debian's package with the QEMU that runs firmware.
  virtual llvm::StringRef qemuSystemPackage() const { return ""; }
};

const Backend &backendOf(const Target &target);
/// The machine that the row's libraries are compiled for.
Machine machineOf(const Target &row);

const Backend &aarch64Backend();
const Backend &amdgpuBackend();
const Backend &armBackend();
const Backend &mipsBackend();

// Flags that several architectures share.

/// `-mbig-endian` or `-mlittle-endian`.
std::string byteOrderFlag(const Target &row, const Flags &flags);
/// A value of `-mfloat-abi=`.
llvm::StringRef floatAbiOf(const Target &row, const Flags &flags);
/// The last `-march=` or `-mcpu=`.
const Flag *cpuFlag(const Flags &flags);
llvm::Error unknownCpu(const Target &row, const Flag &flag);

} // namespace ferry
