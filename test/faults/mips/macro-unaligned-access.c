// The assembler's ulw may load into its base register, and ush leaves its value as it was.
// Targets: mips-linux-musl mipsel-linux-muslsf mips64el-linux-muslabi64
// Flags: -O2
#include <string.h>

static unsigned char bytes[40000] = {1, 2, 3, 4, 5};

int main(void) {
  int word;
  memcpy(&word, bytes + 1, sizeof word);
  long loaded = (long)bytes;
  __asm__("ulw %0, 1(%0)" : "+r"(loaded) : : "memory");

  int value = 0x1234;
  short stored;
  __asm__("ush %0, 32769(%1)" : "+&r"(value) : "r"(bytes) : "memory");
  memcpy(&stored, bytes + 32769, sizeof stored);
  return loaded != word || value != 0x1234 || stored != 0x1234;
}
