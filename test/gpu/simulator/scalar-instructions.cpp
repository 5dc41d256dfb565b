#include "operation.h"
#include "semantics.h"

#include <algorithm>
#include <set>

namespace gpusim {
namespace {

/// Scalar instructions whose operation goes by another name. For the rest it is the mnemonic
/// without `s_`.
const std::map<std::string_view, std::string_view> renamed = {
    {"add_u32", "add_co_u32"},     {"sub_u32", "sub_co_u32"},  {"addc_u32", "addc_co_u32"},
    {"subb_u32", "subb_co_u32"},   {"add_i32", "add_co_i32"},  {"sub_i32", "sub_co_i32"},
    {"mul_i32", "mul_lo_u32"},     {"brev_b32", "bfrev_b32"},  {"bfe_u32", "field_u32"},
    {"bfe_i32", "field_i32"},      {"bfe_u64", "field_u64"},   {"bfe_i64", "field_i64"},
    {"movk_i32", "mov_b32"},       {"addk_i32", "add_co_i32"}, {"mulk_i32", "mul_lo_u32"},
    {"addk_co_i32", "add_co_i32"},
};

/// What an instruction leaves in SCC.
enum class SccRule { Unchanged, Flag, NonZero, PicksFirst };

/// By the first word of the mnemonic. An instruction that is not listed is unknown.
const std::vector<std::pair<SccRule, std::set<std::string_view>>> sccRules = {
    {SccRule::Unchanged, {"mov",  "movk",    "cselect", "mul",   "mulk",  "brev",  "sext",
                          "pack", "bitset0", "bitset1", "ff1",   "flbit", "clz",   "ctz",
                          "cls",  "bfm",     "cvt",     "trunc", "fmac",  "fmaak", "fmamk"}},
    {SccRule::Flag,
     {"add", "addc", "addk", "sub", "subb", "cmp", "cmpk", "bitcmp0", "bitcmp1", "lshl1", "lshl2",
      "lshl3", "lshl4"}},
    {SccRule::NonZero,
     {"not", "and", "or", "xor", "nand", "nor", "xnor", "andn2", "orn2", "lshl", "lshr", "ashr",
      "bfe", "bcnt1", "bcnt0", "abs", "absdiff"}},
    {SccRule::PicksFirst, {"min", "max"}},
};

bool nextScc(SccRule rule, bool scc, const Sources &sources, Result result) {
  switch (rule) {
  case SccRule::Unchanged:
    return scc;
  case SccRule::Flag:
    return result.flag;
  case SccRule::NonZero:
    return result.value != 0;
  case SccRule::PicksFirst:
    return result.value != static_cast<uint32_t>(sources[1]);
  }
}

std::string operationName(std::string_view name) {
  if (consumePrefix(name, "cmpk_"))
    return "cmp_" + std::string(name);
  const auto other = renamed.find(name);
  return std::string(other == renamed.end() ? name : other->second);
}

/// `s_and_saveexec_b64` and its kin: the destination gets the old EXEC, and EXEC gets the result.
Action bindSaveExec(const Instruction &instruction, const Operation &operation) {
  const Operand source = withType(instruction.operands.at(1), operation.result);
  return [&operation, source, saved = instruction.operands[0],
          exec = laneMask(Exec, operation.result.width)](Wave &wave) {
    const uint64_t old = wave.read(exec);
    const uint64_t updated = operation.apply({wave.read(source), old}).value;
    wave.write(saved, old);
    wave.write(exec, updated);
    wave.scc = updated != 0;
  };
}

} // namespace

Action bindScalar(Instruction &instruction, const Gpu &) {
  if (!instruction.mnemonic.starts_with("s_"))
    return {};
  std::string name = instruction.mnemonic.substr(2);
  const std::string stem = name.substr(0, name.find('_'));
  const bool savesExec = eraseWord(name, "_saveexec");
  const Operation *operation = findOperation(operationName(name));
  const auto rule =
      std::ranges::find_if(sccRules, [&](const auto &row) { return row.second.contains(stem); });
  if (!operation || rule == sccRules.end())
    return {};
  if (savesExec)
    return bindSaveExec(instruction, *operation);

  // A stem that ends in k has a 16-bit constant.
  if (stem.ends_with('k') && name.ends_with("_i32"))
    instruction.operands.back().constant = signExtend(instruction.operands.back().constant, 16);
  const bool onlyCompares = operation->result.isFlag();
  const Operand destination = onlyCompares ? Operand{Operand::Null} : instruction.operands.at(0);
  const std::vector<Operand> sources =
      sourcesOf(*operation, std::span(instruction.operands).subspan(onlyCompares ? 0 : 1),
                destination, {Operand::Scc});

  const bool keepsScc = operation->result.isFloat || name.find("_nc_") != std::string::npos;
  return [operation, sources, destination,
          sccRule = keepsScc ? SccRule::Unchanged : rule->first](Wave &wave) {
    Sources values{};
    std::ranges::transform(sources, values.begin(),
                           [&](const Operand &source) { return wave.read(source); });
    const Result result = operation->apply(values);
    wave.write(destination, result.value);
    wave.scc = nextScc(sccRule, wave.scc, values, result);
  };
}

} // namespace gpusim
