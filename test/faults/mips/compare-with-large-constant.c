// The assembler's slt and sltu accept a constant that does not fit the instruction.
// Targets: mipsel-linux-muslsf mips64el-linux-muslabi64
// Flags: -O2

#define COMPARE(operation, x, constant)                                                            \
  ({                                                                                               \
    int apart, in_place = x;                                                                       \
    __asm__(operation " %0, %1, " #constant : "=&r"(apart) : "r"(x));                              \
    __asm__(operation " %0, %0, " #constant : "+r"(in_place));                                     \
    apart + in_place;                                                                              \
  })

int main(void) {
  return COMPARE("slt", 5, 65536) != 2 || COMPARE("slt", 5, -65536) != 0 ||
         COMPARE("sltu", 5, 32768) != 2 || COMPARE("sltu", -5, 32768) != 0;
}
