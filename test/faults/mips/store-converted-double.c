// Storing the low half of a converted double or float writes that half and nothing else.
// Targets: mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void storeDouble(int *to, double value) {
  *to = (int)(long long)value;
}
__attribute__((noinline)) void storeFloat(int *to, float value) {
  *to = (int)(long long)value;
}

int main(void) {
  int words[] = {1, 2, 3, 4};
  storeDouble(&words[0], OPAQUE(0x500000007p0));
  storeFloat(&words[2], OPAQUE(9.5f));
  CHECK(words[0] == 7 && words[1] == 2 && words[2] == 9 && words[3] == 4);
}
