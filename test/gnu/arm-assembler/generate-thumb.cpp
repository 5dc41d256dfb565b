// generate-thumb SEED ROUNDS
// Prints Thumb statements, one a line: each mnemonic with each class of operand of its family, and
// random members of the class in each round. Many are invalid, and GNU as decides which.

#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Strings = std::vector<std::string>;

struct Family {
  std::string mnemonics;
  /// Capital letters stand for the classes of `operandClasses`, and `D` repeats the first of them.
  Strings operands;
};

const std::map<char, std::string> operandClasses = {
    {'L', "r0 r1 r2 r3 r4 r5 r6 r7"},
    {'H', "r8 r9 r10 r11 r12 lr"},
    {'T', "1 2 3 4 5 6 7"},
    {'S', "8 9 15 16 24 31"},
    {'B', "33 64 100 127 128 200 255"},
    {'W', "4 8 28 32 60 124"},
    {'X', "256 260 508 512 1020 1024 4095"},
    {'C', "eq ne cs cc mi pl hi ls ge lt gt le"},
};

const Strings arithmeticOperands = {
    "L, L",      "L, D",         "L, H",        "H, L",      "H, H",         "L, sp",
    "sp, L",     "L, pc",        "pc, L",       "sp, H",     "L, L, L",      "L, D, L",
    "L, L, D",   "L, D, H",      "L, H, D",     "H, D, L",   "H, L, D",      "L, sp, D",
    "L, D, sp",  "sp, sp, L",    "L, #0",       "L, #T",     "L, #S",        "L, #32",
    "L, #B",     "L, #X",        "L, #-T",      "L, #-B",    "H, #T",        "L, T",
    "L, L, #0",  "L, L, #T",     "L, L, #S",    "L, L, #32", "L, L, #-T",    "L, D, #0",
    "L, D, #T",  "L, D, #B",     "L, D, #-B",   "L, L, T",   "sp, #W",       "sp, #-W",
    "sp, #X",    "sp, sp, #W",   "sp, sp, #-W", "L, sp, #0", "L, sp, #W",    "L, sp, #X",
    "L, pc, #W", "L, L, lsl #T", "L, L, lsr L", "L, #later", "L, L, #later", "L, L, L, lsl #T",
};

const Strings memoryOperands = {
    "L, [L]",      "L, [L, #0]",  "L, [L, #T]",  "L, [L, #W]",        "L, [L, #X]", "L, [L, #-W]",
    "L, [L, L]",   "L, [L, H]",   "H, [L]",      "L, [L, L, lsl #1]", "L, [sp]",    "L, [sp, #W]",
    "L, [sp, #X]", "L, [pc, #W]", "L, [L], #4",  "L, [L, #4]!",       "L, 1f",      "L, =B",
    "L, =X",       "L, =-T",      "L, =0x12345", "L, [L, #later]",
};

const Family families[] = {
    {"adc add and asr bic cmn cmp cpy eor lsl lsr mov mul mvn neg orn orr ror rrx rsb sbc sub teq "
     "tst adcs adds ands asrs bics eors lsls lsrs movs muls mvns negs orrs rors rsbs sbcs subs "
     "addw subw movw movt add.n add.w mov.n mov.w",
     arithmeticOperands},
    {"ldr ldrb ldrh ldrsb ldrsh ldsb ldsh str strb strh ldrt ldrex", memoryOperands},
    {"ldm ldmia ldmfd ldmdb stm stmia stmea stmdb stmfd",
     {"L!, {L}", "L, {L}", "L!, {D}", "L, {D}", "L!, {r1, r4}", "L, {r1, r4}", "L!, {r0-r7}",
      "L, {r0-r7}", "sp!, {r1, r4}", "sp, {r1, r4}", "sp!, {r4, lr}", "sp!, {r4, pc}",
      "L!, {r1, H}"}},
    {"push pop", {"{L}", "{H}", "{r0-r7}", "{L, lr}", "{L, pc}", "{lr}", "{pc}", "{L, H}"}},
    {"rev rev16 revsh rbit clz sxtb sxth uxtb uxth", {"L, L", "L, H", "H, L", "L, L, ror #8"}},
    {"b bal bC bl blx bx", {"1f", ".", "L", "H", "pc"}},
    {"adr cbz cbnz", {"L, 1f", "H, 1f"}},
    {"bkpt svc swi udf", {"", "T", "#B"}},
    {"nop sev wfe wfi yield dmb dsb isb clrex", {"", "sy"}},
    {"cpsid cpsie setend", {"i", "f", "be"}},
    {"mrs msr", {"L, apsr", "L, primask", "primask, L", "apsr_nzcvq, L"}},
    {"mla mls umull smull sdiv udiv ubfx bfi", {"L, L, L", "r0, r1, L, L", "L, L, #T, #T"}},
};

const std::string conditionalMnemonics = "add sub mov movs and lsl mul mvn neg cmp ldr";
const Strings conditionalOperands = {"L, L", "L, H", "L, #B", "L, L, L", "L, L, #T", "L, [L]"};

Strings words(const std::string &text) {
  std::istringstream stream(text);
  Strings result;
  for (std::string word; stream >> word;)
    result.push_back(word);
  return result;
}

void print(const std::string &pattern, std::mt19937 &random) {
  std::string line;
  std::string first;
  for (char letter : pattern) {
    auto operandClass = operandClasses.find(letter);
    if (operandClass == operandClasses.end()) {
      line += letter == 'D' ? first : std::string(1, letter);
      continue;
    }
    Strings members = words(operandClass->second);
    const std::string &member = members[random() % members.size()];
    if (first.empty())
      first = member;
    line += member;
  }
  std::puts(line.c_str());
}

void printEach(const std::string &prefix, const Strings &operands, std::mt19937 &random) {
  for (const std::string &pattern : operands)
    print(prefix + pattern, random);
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 3) {
    std::fputs("usage: generate-thumb SEED ROUNDS\n", stderr);
    return 2;
  }
  std::mt19937 random(std::strtoul(argv[1], nullptr, 10));
  for (long round = std::strtol(argv[2], nullptr, 10); round > 0; --round) {
    for (const Family &family : families)
      for (const std::string &mnemonic : words(family.mnemonics))
        printEach(mnemonic + " ", family.operands, random);
    for (const std::string &mnemonic : words(conditionalMnemonics))
      printEach("it C; " + mnemonic + "D ", conditionalOperands, random);
  }
}
