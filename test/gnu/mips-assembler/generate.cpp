// generate ABI pic|fixed FIRST_SEED COUNT [FEATURE...]: writes a case of a MIPS macro instruction
// for each seed to cases.s, and what each case is run on to inputs.s. The features are `r6`,
// `no-fpu`, `no-likely` and `no-traps`. README.md describes the files.

#include <cstdint>
#include <fstream>
#include <iostream>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

using std::int64_t;
using std::string;
using std::to_string;

struct Machine {
  string abi;
  bool isPic;
  std::set<string> features;

  bool isWide() const { return abi != "32"; }
  /// Where macros.sh links the section .arena.
  int64_t arena() const { return abi == "64" ? 0x128000000 : 0x20000000; }
};

enum class Form : std::uint8_t {
  Constant,
  Float,
  Unary,
  Binary,
  Field,
  Shift,
  BitField,
  Trap,
  Branch,
  BranchOnZero,
  Address,
  Access,
  FloatAccess,
  Hint,
  Truncate,
  Jump,
};

struct Family {
  Form form;
  /// Whether the sources must be sign-extended words, as the ISA demands.
  bool onWords;
  /// A name with a * needs 64-bit registers, and one with a ! is gone from release 6.
  const char *names;
};

constexpr Family families[] = {
    {Form::Constant, false, "li dli*"},
    {Form::Float, false, "li.s li.d li.d"},
    {Form::Unary, true, "abs neg negu"},
    {Form::Unary, false, "move not dabs* dneg* dnegu*"},
    {Form::Binary, true, "add addu sub subu mul mulo! mulou! div divu rem! remu!"},
    {Form::Binary, false, "dadd* daddu* dsub* dsubu* dmul* dmulo*! dmulou*! ddiv* ddivu*"},
    {Form::Binary, false, "drem*! dremu*! and or xor nor"},
    {Form::Binary, false, "seq sne sge sgeu sgt sgtu sle sleu slt sltu"},
    {Form::Field, true, "addi! addiu"},
    {Form::Field, false, "daddi*! daddiu* slti sltiu andi ori xori"},
    {Form::Shift, true, "rol ror rotl rotr sll srl sra"},
    {Form::Shift, false, "drol* dror* drotl* drotr* dsll* dsrl* dsra*"},
    {Form::BitField, false, "dext* dins*"},
    {Form::Trap, false, "teq tne tge tgeu tlt tltu"},
    {Form::Branch, false, "beq bne blt bltu ble bleu bgt bgtu bge bgeu"},
    {Form::Branch, false, "beql! bnel! bltl! bltul! blel! bleul! bgtl! bgtul! bgel! bgeul!"},
    {Form::BranchOnZero, false, "beqz bnez beqzl! bnezl!"},
    {Form::Address, false, "la la la la dla* dla*"},
    {Form::Access, true, "lb lbu lh lhu lw sb sh sw ll sc lwl! lwr! swl! swr! ld sd"},
    {Form::Access, true, "ulh! ulhu! ulw! ush! usw!"},
    {Form::Access, false, "lwu* lld* scd* ldl*! ldr*! sdl*! sdr*! uld*! usd*!"},
    {Form::FloatAccess, false, "l.s s.s l.d s.d lwc1 swc1 ldc1 sdc1"},
    {Form::Hint, false, "pref"},
    {Form::Truncate, false, "trunc.w.s trunc.w.d"},
    {Form::Jump, false, "jal jal jal j b bal"},
};

struct Macro {
  string name;
  Form form;
  bool onWords;
};

bool applies(const Machine &machine, Form form, const string &name) {
  bool needsFpu = form == Form::Float || form == Form::FloatAccess || form == Form::Truncate;
  return (machine.isWide() || name.find('*') == string::npos) &&
         (!machine.features.contains("r6") || !name.ends_with('!')) &&
         (!machine.features.contains("no-fpu") || !needsFpu) &&
         (!machine.features.contains("no-likely") || !name.starts_with('b') ||
          !name.ends_with('!')) &&
         (!machine.features.contains("no-traps") || form != Form::Trap);
}

std::vector<Macro> macrosOf(const Machine &machine) {
  std::vector<Macro> macros;
  for (const Family &family : families) {
    std::istringstream names(family.names);
    for (string name; names >> name;)
      if (applies(machine, family.form, name))
        macros.push_back({name.substr(0, name.find_first_of("*!")), family.form, family.onWords});
  }
  return macros;
}

/// The arena holds a margin, 16 bytes for each of these symbols in order, and another margin.
constexpr const char *dataSymbols[] = {"local_before", "global_before",     "global_declared_late",
                                       "weak_before",  "$temporary_before", "local_after",
                                       "global_after", "hidden_after",      ".Llabel_after",
                                       "alias_after",  "undefined"};
constexpr int64_t margin = 0x14000;

constexpr int64_t edges[] = {0,
                             1,
                             2,
                             5,
                             0x7ffe,
                             0x7fff,
                             0x8000,
                             0x8001,
                             0xffff,
                             0x10000,
                             100000,
                             0x12340000,
                             0x7fff8000,
                             0x7fffffff,
                             0x80000000,
                             0x80000001,
                             0xffff0000,
                             0xffff8000,
                             0xffffffff,
                             0x100000000,
                             0x1ffff0001,
                             0x7fff00008000,
                             0x123456789abcdef0,
                             INT64_MAX};

int64_t wrappingSum(int64_t left, int64_t right) {
  return static_cast<int64_t>(static_cast<uint64_t>(left) + static_cast<uint64_t>(right));
}

string registerName(int number) {
  return "$" + to_string(number);
}

/// Each random choice is a statement of its own, since the order of a call's arguments varies.
class Case {
public:
  static constexpr int runs = 4, registers = 8;

  Case(const Machine &machine, const Macro &macro, unsigned seed)
      : machine(machine), macro(macro), random(seed) {
    reorder = chance(2);
    noAt = chance(4);
    statement = macro.name + " " + operands();
    if (macro.form == Form::Branch || macro.form == Form::BranchOnZero)
      statement += "; addiu $8,$8,1; addiu $8,$8,2; 1: addiu $8,$8,4";
    else if (macro.form == Form::Jump)
      statement = withCallFrame(statement);
    else if (!reorder && chance(4))
      statement = "b 1f; " + statement + "; addiu $8,$8,1; 1:";
    else if (!noAt && chance(8))
      statement = ".set at=$9; " + statement + "; move $9,$0";
  }

  /// One line, so that a case that an assembler refuses can be taken out.
  string text() const {
    return string(".set push; .set ") + (reorder ? "reorder; " : "noreorder; ") +
           (noAt ? ".set noat; " : "") + statement + "; addiu $8,$8,8; .set pop";
  }

  /// A `struct Input` of harness.c for each run.
  void writeInputs(std::ostream &out, const string &label) {
    for (int run = 0; run < runs; run++) {
      out << (machine.abi == "64" ? ".dword " : ".word ") << label << "; .dword " << noAt << ","
          << place;
      for (int number = 0; number < registers; number++)
        out << "," << (number == base ? baseValue : sourceValue());
      out << "\n";
    }
  }

private:
  const Machine &machine;
  const Macro &macro;
  std::mt19937_64 random;
  bool reorder, noAt;
  string statement;
  int64_t lastConstant = 0;
  /// The address that the case touches, and the register that leads there.
  int64_t place = machine.arena() + margin, baseValue = 0;
  int base = -1;

  int below(size_t limit) { return static_cast<int>(random() % limit); }
  bool chance(size_t outOf) { return below(outOf) == 0; }
  template <typename T> T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  /// Few registers, so that operands often coincide.
  int anyRegister() { return noAt && chance(4) ? 1 : oneOf({0, 2, 2, 2, 3, 3, 4, 4}); }
  string reg() { return registerName(anyRegister()); }

  int64_t edgeValue(bool isWide) {
    int64_t value = edges[below(isWide ? std::size(edges) : 19)];
    if (chance(3))
      value = edges[below(4)];
    else if (chance(8))
      value = static_cast<int64_t>(random() >> (isWide ? 1 : 32));
    return oneOf({value, value, -value, ~value});
  }

  string constant() {
    lastConstant = edgeValue(machine.isWide() && !macro.onWords);
    // GNU as fails to see that this is 0 as a word, and divides by it.
    if (macro.onWords && lastConstant == -0x100000000)
      lastConstant = 0;
    // GNU as adds 1 to the greatest 64-bit value, and so branches the wrong way.
    if (machine.isWide() && lastConstant == -1 &&
        (macro.name.starts_with("bleu") || macro.name.starts_with("bgtu")))
      lastConstant = -2;
    return to_string(lastConstant);
  }

  int64_t sourceValue() {
    int64_t value = chance(2) ? wrappingSum(lastConstant, below(3) - 1) : edgeValue(true);
    if (chance(8))
      value = oneOf<int64_t>({-1, macro.onWords || !machine.isWide() ? INT32_MIN : INT64_MIN});
    return macro.onWords || !machine.isWide() ? static_cast<int32_t>(value) : value;
  }

  string registerOrConstant() { return chance(3) ? reg() : constant(); }

  /// A destination, and mostly a source, each with its comma.
  string leadingRegisters() {
    string text = reg() + ",";
    return chance(5) ? text : text + reg() + ",";
  }

  int64_t offset(bool fromSymbol) {
    int64_t value = fromSymbol
                        ? oneOf({0, 0, 0, 8, 0x7ff8, 0x8000, 0x12348})
                        : oneOf<int64_t>({0, 8, 248, 256, 2040, 2048, 0x7ff8, 0x8000, 0xfff8,
                                          0x10000, 0x12348000, 0x7fff8000, 0xffff8000,
                                          machine.abi == "64" ? 0x123456788000 : 0x80000000});
    if (chance(3))
      value = -value;
    bool isUnaligned = macro.name.starts_with('u') || macro.form == Form::Address ||
                       macro.name.ends_with('r') || macro.name.ends_with("wl");
    return isUnaligned ? value + below(8) : value;
  }

  string withBase(const string &displacement, int64_t value) {
    base = noAt && chance(4) ? 1 : oneOf({2, 3});
    baseValue = machine.abi == "64" ? value : static_cast<int32_t>(value);
    return displacement + "(" + registerName(base) + ")";
  }

  string address() {
    if (chance(3)) {
      int64_t value = offset(false);
      place += value & 7;
      if (chance(5))
        return to_string(place);
      return withBase(value || chance(2) ? to_string(value) : "", place - value);
    }
    int symbol = below(std::size(dataSymbols));
    int64_t value = offset(true);
    // The undefined symbol is in inputs.s, beyond the second margin.
    bool isUndefined = symbol + 1 == std::size(dataSymbols);
    place += 16 * int64_t{symbol} + (isUndefined ? margin : 0) + value;
    string text = dataSymbols[symbol] + (value ? (value < 0 ? "" : "+") + to_string(value) : "");
    if (chance(2))
      return text;
    if (chance(6))
      return withBase("%lo(" + text + ")", place - static_cast<int16_t>(place));
    place += 64;
    return withBase(text, 64);
  }

  string floatConstant() {
    string sign = chance(2) ? "-" : "";
    return sign +
           oneOf({"0", "0.0", "1", "1.5", "3", "0.1", "65537", "1e10", "2.5e-3", "1.0e-40",
                  "3.141592653589793", "16777217", "16777219", "1.0009765625", "4294967296.0"});
  }

  string jumpTarget() {
    if (macro.name == "jal" && chance(5))
      return oneOf({"$25", "$31,$25"});
    if (macro.name == "jal" && chance(3))
      return oneOf({"external_function", "global_function"});
    return oneOf({"function_before", "function_after", "function_declared_late", "2f"});
  }

  /// The callee overwrites $gp where o32 lets it, and comes back through $17 after a plain jump.
  string withCallFrame(const string &jump) {
    bool restores = machine.isPic && machine.abi == "32" && macro.name == "jal";
    string text = "la $25,external_function; la $17,1f; li $7," + to_string(int{restores}) + "; ";
    if (restores && chance(2))
      text += ".frame $30,32,$31; move $30,$29; .cprestore 8; addiu $29,-64; ";
    else if (restores)
      text += oneOf({".cprestore 8; ", ".cprestore 8; .frame $29,32,$31; ", ".cprestore 32; "});
    text += macro.name == "jal" || macro.name == "bal" ? "move $17,$0; " : "";
    return text + jump + "; addiu $8,$8,1; addiu $8,$8,2; 1: b 3f; nop; " +
           "2: b function_after; nop; 3:";
  }

  string operands() {
    string text;
    switch (macro.form) {
    case Form::Constant:
      text = reg() + ",";
      return text + constant();
    case Form::Float:
      text = oneOf({"$2,", "$4,", "$f0,", "$f2,"});
      return text + floatConstant();
    case Form::Unary:
      text = leadingRegisters();
      return text.substr(0, text.size() - 1);
    case Form::Binary:
      text = leadingRegisters();
      return text + registerOrConstant();
    case Form::Field:
      text = leadingRegisters();
      lastConstant = oneOf({0, 1, -1, 0x7fff, 0x8000, 0xffff, -0x8000});
      return text + to_string(lastConstant);
    case Form::Shift:
      text = leadingRegisters();
      return text + (chance(3) ? reg() : to_string(oneOf({0, 1, 7, 31, 32, 33, 63, 64, -1})));
    case Form::BitField:
      text = "$2,$3," + to_string(oneOf({0, 1, 31, 32, 40}));
      return text + "," + to_string(oneOf({1, 8, 24, 32, 33, 64}));
    case Form::Trap:
    case Form::Branch:
      text = reg() + ",";
      return text + registerOrConstant() + (macro.form == Form::Branch ? ",1f" : "");
    case Form::BranchOnZero:
      return reg() + ",1f";
    case Form::Address:
      // With no $at, GNU as overwrites a base that is also the destination before adding it.
      text = noAt ? "$4" : oneOf({"$2", "$3"});
      return text + "," + address();
    case Form::Access:
      // A pair that starts at $0 ends in $at.
      text = macro.name == "ld" || macro.name == "sd" ? oneOf({"$2", "$3", "$4"}) : reg();
      return text + "," + address();
    case Form::FloatAccess:
      text = oneOf({"$f0,", "$f2,"});
      return text + address();
    case Form::Hint:
      return "0," + address();
    case Form::Truncate:
      return oneOf({"$f0,$f2", "$f0,$f2,$6"});
    case Form::Jump:
      return jumpTarget();
    }
    return text;
  }
};

void writeFunction(std::ostream &out, const string &name, int mark) {
  out << ".type " << name << ",@function; " << name << ": addiu $8,$8," << mark
      << "; beqz $7,1f; move $28,$0; 1: beqz $17,1f; move $31,$17; 1: jr $31\n";
}

void writeSymbols(std::ostream &out, int first, int end) {
  out << ".section .arena,\"aw\",@nobits\n";
  for (int index = first; index < end; index++)
    if (string name = dataSymbols[index]; name == "alias_after")
      out << name << " = .Llabel_after + 16; .space 16\n";
    else
      out << name << ": .space 16\n";
}

void writePrologue(std::ostream &cases, std::ostream &inputs) {
  cases << ".globl global_before, global_function; .weak weak_before\n"
        << ".section .arena,\"aw\",@nobits; .space " << margin << "\n";
  writeSymbols(cases, 0, 5);
  cases << ".text\n";
  writeFunction(cases, "function_before", 16);
  writeFunction(cases, "function_declared_late", 32);
  writeFunction(cases, "global_function", 48);
  inputs << ".globl undefined, external_function, inputs, inputs_end\n"
         << ".section .arena,\"aw\",@nobits; undefined: .space " << margin << "\n.text\n";
  writeFunction(inputs, "external_function", 64);
  inputs << ".data; .align 3; inputs:\n";
}

void writeEpilogue(std::ostream &cases, std::ostream &inputs) {
  writeFunction(cases, "function_after", 80);
  cases << ".globl global_declared_late, function_declared_late, global_after, hidden_after\n"
        << ".hidden hidden_after\n";
  writeSymbols(cases, 5, 10);
  cases << ".space " << margin << "\n";
  inputs << "inputs_end:\n";
}

} // namespace

int main(int argc, char **argv) try {
  if (argc < 5) {
    std::cerr << "usage: generate ABI pic|fixed FIRST_SEED COUNT [FEATURE...]\n";
    return 2;
  }
  const Machine machine{argv[1], string(argv[2]) == "pic", {argv + 5, argv + argc}};
  const std::vector<Macro> macros = macrosOf(machine);
  const unsigned first = std::stoul(argv[3]), end = first + std::stoul(argv[4]);
  std::ofstream cases("cases.s"), inputs("inputs.s");
  writePrologue(cases, inputs);
  for (unsigned seed = first; seed < end; seed++) {
    Case next(machine, macros[seed % macros.size()], seed);
    string label = "case" + to_string(seed);
    cases << ".globl " << label << "; .ent " << label << "; " << label << ":\n"
          << next.text() << " # seed " << seed << "\njr $16; .end " << label << "\n";
    next.writeInputs(inputs, label);
  }
  writeEpilogue(cases, inputs);
  return cases.flush() && inputs.flush() ? 0 : 1;
} catch (const std::exception &error) {
  std::cerr << "generate: " << error.what() << "\n";
  return 1;
}
