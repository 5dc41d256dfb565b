#include "backends/target/resolve.h"

#include "llvm/ADT/StringExtras.h"

#include <optional>

namespace ferry {
namespace {

struct Candidate {
  const Target *row;
  Machine machine;
};

/// The rows that could stand in for `named`, itself included, oldest CPU first.
std::vector<Candidate> familyOf(const Target &named) {
  std::vector<Candidate> family;
  for (const Target &row : allTargets())
    if (row.backend == named.backend && row.libc == named.libc)
      family.push_back({&row, machineOf(row)});
  std::ranges::sort(family, {}, [](const Candidate &candidate) {
    return std::pair(candidate.machine.instructions.size(), candidate.row);
  });
  return family;
}

std::optional<Machine> tryDescribe(const Target &row, const Flags &flags) {
  return llvm::expectedToOptional(backendOf(row).describe(row, flags));
}

std::optional<ResolvedTarget> findLibraries(const Target &named, const Flags &flags) {
  std::optional<Machine> wanted = tryDescribe(named, flags);
  if (!wanted)
    return std::nullopt;
  if (!named.isBareMetal() && wanted->canRun(machineOf(named)))
    return ResolvedTarget{&named, *wanted};

  std::vector<Candidate> family = familyOf(named);
  for (const Candidate &candidate : llvm::reverse(family))
    if (wanted->canRun(candidate.machine))
      return ResolvedTarget{candidate.row, *wanted};
  // There a triple names the very core, and code for a newer one would not run.
  if (named.isBareMetal())
    return std::nullopt;

  // An ABI may exist only for newer CPUs than the named row's. That CPU was a default, which
  // gives way; one that a flag names still counts.
  for (const Candidate &candidate : family) {
    Target raised = named;
    raised.cpu = candidate.row->cpu;
    raised.fpu = candidate.row->fpu;
    std::optional<Machine> machine = tryDescribe(raised, flags);
    if (machine && machine->abi == wanted->abi && machine->canRun(candidate.machine))
      return ResolvedTarget{candidate.row, *machine};
  }
  return std::nullopt;
}

/// The row that shares the longest run of ABI choices with `wanted`, and so has its headers.
const Target &nearestHeaders(const Target &named, const Machine &wanted) {
  auto agreement = [&](const Candidate &candidate) {
    auto difference = std::ranges::mismatch(wanted.abi, candidate.machine.abi).in1;
    return std::pair(difference - wanted.abi.begin(), candidate.row == &named);
  };
  return *std::ranges::max(familyOf(named), {}, agreement).row;
}

/// The flags that make a difference to the machine, or those of them that alone block a link.
std::string blame(const TargetRequest &request, const Machine &wanted) {
  std::vector<std::string> relevant;
  std::vector<std::string> decisive;
  for (const Flag &flag : request.flags) {
    Flags others = request.flags;
    std::erase_if(others, [&](const Flag &other) { return other.name == flag.name; });
    std::optional<Machine> without = tryDescribe(*request.named, others);
    if (&flag != lastOf(request.flags, {flag.name}) ||
        (without && without->canRun(wanted) && wanted.canRun(*without)))
      continue;
    relevant.push_back(flag.asWritten);
    if (findLibraries(*request.named, others))
      decisive.push_back(flag.asWritten);
  }
  return llvm::join(decisive.empty() ? relevant : decisive, " ");
}

std::string explainNoLibraries(const TargetRequest &request, const Machine &wanted) {
  std::string message = "no libraries fit " + request.named->triple.str() + " with '" +
                        blame(request, wanted) + "'; there are libraries for";
  for (const Candidate &candidate : familyOf(*request.named)) {
    const Target &row = *candidate.row;
    message += ("\n  " + row.triple + " (" + row.cpu + (row.fpu.empty() ? "" : ", ") + row.fpu +
                ", " + row.floatAbi + " float)")
                   .str();
  }
  return message;
}

} // namespace

llvm::Expected<ResolvedTarget> resolveTarget(const TargetRequest &request) {
  const Target &named = *request.named;
  Flags flags = request.defaults;
  llvm::append_range(flags, request.flags);
  llvm::Expected<Machine> wanted = backendOf(named).describe(named, flags);
  if (!wanted)
    return wanted.takeError();
  std::optional<ResolvedTarget> target = findLibraries(named, flags);
  if (!target) {
    target = ResolvedTarget{&nearestHeaders(named, *wanted), *wanted};
    target->whyNoLibraries = explainNoLibraries({&named, flags}, *wanted);
  }
  for (const Flag &flag : request.defaults)
    target->machine.clangFlags.push_back(flag.name + flag.value);
  return *target;
}

} // namespace ferry
