#include "bits.h"
#include "fault.h"
#include "semantics.h"

#include <set>

namespace gpusim {
namespace {

/// Every instruction finishes before the next starts and there are no caches, so these have nothing
/// to do.
const std::set<std::string_view> timingAndCacheControls = {
    "s_nop",
    "s_waitcnt",
    "s_waitcnt_vscnt",
    "s_waitcnt_depctr",
    "s_wait_alu",
    "s_wait_dscnt",
    "s_wait_kmcnt",
    "s_wait_loadcnt",
    "s_wait_loadcnt_dscnt",
    "s_wait_storecnt",
    "s_wait_bvhcnt",
    "s_wait_expcnt",
    "s_wait_samplecnt",
    "s_delay_alu",
    "s_clause",
    "s_set_inst_prefetch_distance",
    "buffer_inv",
    "buffer_wbl2",
    "buffer_gl0_inv",
    "buffer_gl1_inv",
};

uint64_t vcc(Wave &wave) {
  return wave.read(laneMask(Vcc, wave.lanes));
}

const std::map<std::string_view, bool (*)(Wave &)> branchConditions = {
    {"s_branch", [](Wave &) { return true; }},
    {"s_cbranch_scc0", [](Wave &wave) { return !wave.scc; }},
    {"s_cbranch_scc1", [](Wave &wave) { return wave.scc; }},
    {"s_cbranch_vccz", [](Wave &wave) { return vcc(wave) == 0; }},
    {"s_cbranch_vccnz", [](Wave &wave) { return vcc(wave) != 0; }},
    {"s_cbranch_execz", [](Wave &wave) { return wave.exec() == 0; }},
    {"s_cbranch_execnz", [](Wave &wave) { return wave.exec() != 0; }},
};

using Operands = const std::vector<Operand> &;

const std::map<std::string_view, void (*)(Wave &, Operands)> transfersOfControl = {
    {"s_endpgm", [](Wave &wave, Operands) { wave.state = Wave::State::Ended; }},
    {"s_barrier", [](Wave &wave, Operands) { wave.state = Wave::State::AtBarrier; }},
    {"s_trap", [](Wave &, Operands) { throw Fault("the kernel trapped"); }},
    {"s_getpc_b64", [](Wave &wave, Operands operands) { wave.write(operands.at(0), wave.pc); }},
    {"s_setpc_b64", [](Wave &wave, Operands operands) { wave.pc = wave.read(operands.at(0)); }},
    {"s_swappc_b64",
     [](Wave &wave, Operands operands) {
       const uint64_t target = wave.read(operands.at(1));
       wave.write(operands.at(0), wave.pc);
       wave.pc = target;
     }},
};

/// The one message that needs no answer: the wave gives back its vector registers early.
bool releasesRegisters(const Instruction &instruction) {
  return instruction.mnemonic == "s_sendmsg" &&
         instruction.operands.at(0).symbol == "sendmsg(MSG_DEALLOC_VGPRS)";
}

} // namespace

Action bindControl(Instruction &instruction, const Gpu &) {
  if (timingAndCacheControls.contains(instruction.mnemonic)) {
    instruction.modifiers = {};
    return [](Wave &) {};
  }
  if (releasesRegisters(instruction))
    return [](Wave &wave) { wave.vectors.clear(); };
  if (auto branch = branchConditions.find(instruction.mnemonic); branch != branchConditions.end())
    return [isTaken = branch->second, words = signExtend(instruction.operands.at(0).constant, 16)](
               Wave &wave) { wave.pc += isTaken(wave) ? 4 * words : 0; };
  if (auto transfer = transfersOfControl.find(instruction.mnemonic);
      transfer != transfersOfControl.end())
    return [run = transfer->second, operands = instruction.operands](Wave &wave) {
      run(wave, operands);
    };
  return {};
}

} // namespace gpusim
