// The assembler's 64-bit macros use all of a constant.
// Targets: mips64el-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2

#define APPLY(operation, x, constant)                                                              \
  ({                                                                                               \
    long long result;                                                                              \
    __asm__(operation " %0, %1, " #constant : "=r"(result) : "r"(x) : "hi", "lo");                 \
    result;                                                                                        \
  })

int main(void) {
  long long large = 0x100000000;
  return APPLY("dsubu", large, 65536) != 0xffff0000 || APPLY("dsubu", 1LL, -32768) != 32769 ||
         APPLY("dsub", large, 0x100000001) != -1 || APPLY("dsubu", 9LL, 4) != 5 ||
         APPLY("dremu", large + 3, 0x100000000) != 3 || !APPLY("seq", large, 0x100000000) ||
         !APPLY("sne", 0LL, 0x100000000) || APPLY("dmul", 2LL, 0x80000000) != large;
}
