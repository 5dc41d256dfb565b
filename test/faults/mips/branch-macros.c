// The assembler's branch macros test the right thing and have exactly one delay slot.
// Targets: mipsel-linux-muslsf mips64el-linux-muslabi64
// Flags: -O1 -w

static int wrong;

// The result has bit 0 if the instruction after the branch ran, and bit 1 if the next one did.
#define RUN(mode, branch, x)                                                                       \
  ({                                                                                               \
    int ran = 0;                                                                                   \
    __asm__(".set push; .set " mode "; " branch ", 1f; ori %0, 1; ori %0, 2; 1: .set pop"          \
            : "+&r"(ran)                                                                           \
            : "r"(x));                                                                             \
    ran;                                                                                           \
  })

#define CHECK(name, operands, taken)                                                               \
  wrong |= RUN("reorder", name " " operands, x) != (taken ? 0 : 3);                                \
  wrong |= RUN("reorder", name "l " operands, x) != (taken ? 0 : 3);                               \
  wrong |= RUN("noreorder", name " " operands, x) != (taken ? 1 : 3);                              \
  wrong |= RUN("noreorder", name "l " operands, x) != (taken ? 1 : 2)

#define CHECK_OPERANDS(name, type, relation)                                                       \
  CHECK(name, "%1, 5", (type)x relation 5);                                                        \
  CHECK(name, "%1, 0", (type)x relation 0);                                                        \
  CHECK(name, "%1, $0", (type)x relation 0);                                                       \
  CHECK(name, "$0, %1", 0 relation(type) x);                                                       \
  CHECK(name, "$0, $0", 0 relation 0)

int main(void) {
  for (int x = -1; x <= 6; x++) {
    CHECK_OPERANDS("beq", int, ==);
    CHECK_OPERANDS("bne", int, !=);
    CHECK_OPERANDS("blt", int, <);
    CHECK_OPERANDS("ble", int, <=);
    CHECK_OPERANDS("bgt", int, >);
    CHECK_OPERANDS("bge", int, >=);
    CHECK_OPERANDS("bltu", unsigned, <);
    CHECK_OPERANDS("bleu", unsigned, <=);
    CHECK_OPERANDS("bgtu", unsigned, >);
    CHECK_OPERANDS("bgeu", unsigned, >=);
  }
  return wrong;
}
