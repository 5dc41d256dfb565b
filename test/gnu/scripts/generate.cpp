// generate-script SEED
// Writes a random linker script, `script.ld`, with an input, `in.s`, and the linker's `options`.
// The script has the outline of one for firmware, and its details are random.

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>
#include <vector>

namespace {

using Strings = std::vector<std::string>;

struct Kind {
  std::string name;
  std::string flags;
  bool isInRam;
  bool hasContents;
};

const Kind kinds[] = {
    {".text", "\"ax\"", false, true},
    {".rodata", "\"a\"", false, true},
    {".table", "\"a\"", false, true},
    {".data", "\"aw\"", true, true},
    {".fast", "\"ax\"", true, true},
    {".bss", "\"aw\", %nobits", true, false},
    {".noinit", "\"aw\", %nobits", true, false},
};

/// The order in which the operands of `+` are evaluated is open, so each statement draws at most
/// once, or chains its draws with `<<`.
class Generator {
public:
  explicit Generator(unsigned seed)
      : random(seed), hasRegions(chance(70)), collectsGarbage(chance(20)) {}

  void writeInput() {
    std::ofstream input("in.s");
    for (const Kind &kind : kinds)
      for (const char *suffix : {".b", ".a"}) {
        if (kind.name != ".text" && chance(25))
          continue;
        std::string symbol = "in_" + kind.name.substr(1) + "_" + (suffix + 1);
        input << ".section " << kind.name << suffix << ", " << kind.flags << "\n.balign "
              << alignment() << "\n.globl " << symbol << "\n"
              << symbol << ": .fill " << 1 + below(40) << ", 1, "
              << (kind.hasContents ? 1 + below(255) : 0) << "\n";
        // GNU ld collects what only the script refers to, and its address is then arbitrary.
        if (!collectsGarbage || symbol == "in_text_a")
          addresses.push_back(symbol);
      }
  }

  void writeOptions() {
    std::ofstream("options") << "-e in_text_a "
                             << (collectsGarbage ? "--gc-sections" : pick({"", "", "", "-N"}));
  }

  void writeScript() {
    if (hasRegions)
      script << "MEMORY {\n  ROM (rx) : ORIGIN = " << pick({"0", "0x8000000", "0x8004000"})
             << ", LENGTH = 64K\n  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 16K\n}\n";
    // What the assembler adds by itself is left to samples.txt.
    script << "SECTIONS {\n  /DISCARD/ : { *(.text .data .bss .MIPS.abiflags .reginfo .pdr) }\n";
    if (!hasRegions)
      script << "  . = " << pick({"0", "0x10000", "0x10400", "0x80000"}) << ";\n";
    for (const Kind &kind : kinds) {
      // Without a .bss, GNU ld's place for an orphan that has no contents is a matter of chance.
      if (kind.name == ".text" || kind.name == ".bss" || chance(85))
        writeSection(kind);
      if (chance(15))
        writeReservation(kind);
      while (chance(35))
        writeAssignment(/*isInSection=*/false);
    }
    script << "}\n";
  }

private:
  unsigned below(unsigned limit) { return random() % limit; }
  bool chance(unsigned percent) { return below(100) < percent; }
  unsigned alignment() { return 1U << below(6); }
  std::string pick(const Strings &choices) { return choices[below(choices.size())]; }

  void writeNumber(int depth) {
    switch (below(depth > 0 ? 7 : 3)) {
    case 0:
      script << below(40);
      break;
    case 1:
      script << pick({"0x10", "010", "1K", "0x1c"});
      break;
    case 2:
      script << (sections.empty() ? "4" : "SIZEOF(" + pick(sections) + ")");
      break;
    case 3:
      writeOperation(pick({"MAX", "MIN"}), ", ", depth);
      break;
    case 4:
      // Whether GNU ld takes a truth value for an address depends on its folding of literals.
      script << "(SIZEOF(.text)" << pick({" > ", " == "});
      writeNumber(depth - 1);
      script << ")";
      break;
    default:
      writeOperation("", pick({" + ", " * ", " & ", " | "}), depth);
    }
  }

  void writeOperation(const std::string &function, const std::string &separator, int depth) {
    script << function << "(";
    writeNumber(depth - 1);
    script << separator;
    writeNumber(depth - 1);
    script << ")";
  }

  void writeAddress() {
    if (chance(50))
      script << pick({".", ".", "ABSOLUTE(.)", "ALIGN(8)", "ALIGN(., 16)", "((. + 3) & ~3)"});
    else if (chance(50) || sections.empty())
      script << pick(addresses);
    else
      script << pick({"ADDR(", "LOADADDR("}) << pick(sections) << ")";
  }

  void writeExpression() {
    if (chance(20))
      return writeNumber(2);
    writeAddress();
    if (chance(20)) {
      script << " - ";
      writeAddress();
    } else if (chance(30)) {
      script << pick({" + ", " + ", " - ", " & ", " | "});
      writeNumber(1);
    }
  }

  void writeAssignment(bool isInSection) {
    script << (isInSection ? "    " : "  ");
    if (chance(25)) {
      script << ". = ALIGN(" << alignment() << ")";
    } else if (chance(15)) {
      script << pick({". += ", ". = . + "}) << below(50);
    } else {
      script << "mark" << ++marks << " = ";
      writeExpression();
    }
    script << ";\n";
  }

  void writeCommands(const Kind &kind) {
    while (chance(45)) {
      if (!kind.hasContents || chance(70)) {
        writeAssignment(/*isInSection=*/true);
      } else if (chance(30)) {
        script << "    FILL(" << fill() << ");\n";
      } else {
        script << "    " << pick({"BYTE(", "SHORT(", "LONG("});
        writeExpression();
        script << ")\n";
      }
    }
  }

  std::string fill() { return pick({"0xff", "0x1234", "0xabcdef", "0xdeadbeef", "7"}); }

  void writeSection(const Kind &kind) {
    script << "  " << kind.name;
    if (!hasRegions && kind.name == ".data" && chance(60))
      script << " 0x20000000";
    else if (chance(10) && !hasRegions)
      script << " ALIGN(" << 32 * alignment() << ")";
    if (!kind.hasContents && chance(40))
      script << " (NOLOAD)";
    script << " :";
    bool isCopied = kind.isInRam && chance(kind.hasContents ? 85 : 20);
    bool hasLoadAddress = isCopied && (!hasRegions || chance(20)) && !sections.empty();
    if (hasLoadAddress)
      script << " AT(LOADADDR(" << lastLoaded << ") + SIZEOF(" << lastLoaded << "))";
    if (chance(15))
      script << " ALIGN(" << alignment() << ")";
    if (chance(5))
      script << " SUBALIGN(" << alignment() << ")";
    script << " {\n";
    writeCommands(kind);
    writeInputs(kind.name);
    writeCommands(kind);
    script << "  }";
    writeRegions(kind.isInRam, isCopied && !hasLoadAddress);
    if (kind.hasContents && chance(15))
      script << " = " << fill();
    script << "\n";
    sections.push_back(kind.name);
    if (kind.hasContents)
      lastLoaded = kind.name;
  }

  void writeInputs(const std::string &name) {
    std::string all = "*(" + name + "*)";
    script << "    "
           << pick({all, all, "KEEP(" + all + ")", "*(SORT(" + name + ".*))",
                    "*(SORT_BY_ALIGNMENT(" + name + ".*))", "*(" + name + ".a)"})
           << "\n";
  }

  void writeRegions(bool isInRam, bool isCopied) {
    if (hasRegions)
      script << (isInRam ? " > RAM" : " > ROM") << (isCopied ? " AT> ROM" : "");
  }

  /// A section with no input, such as a heap or a marker.
  void writeReservation(const Kind &after) {
    script << "  " << after.name << "_extra " << pick({"", "", "(NOLOAD)", "(COPY)"}) << " : {\n";
    while (chance(70))
      writeAssignment(/*isInSection=*/true);
    script << "  }";
    writeRegions(after.isInRam, /*isCopied=*/false);
    script << "\n";
  }

  std::mt19937 random;
  bool hasRegions, collectsGarbage;
  std::ofstream script{"script.ld"};
  Strings addresses, sections;
  std::string lastLoaded;
  unsigned marks = 0;
};

} // namespace

int main(int argc, char **argv) {
  if (argc != 2) {
    std::fputs("usage: generate-script SEED\n", stderr);
    return 2;
  }
  Generator generator(std::strtoul(argv[1], nullptr, 10));
  generator.writeInput();
  generator.writeOptions();
  generator.writeScript();
}
