// Vector constants that repeat a pattern of lanes keep the value and order of those lanes.
// Targets: mips64el-linux-muslabi64 mips64-linux-muslabi64
// Flags: -O2 -march=mips64r5 -mmsa
#include "check.h"

typedef short Shorts __attribute__((vector_size(16)));

__attribute__((noinline)) void addPairs(Shorts *v) {
  *v += (Shorts){1, 2, 1, 2, 1, 2, 1, 2};
}
__attribute__((noinline)) void addFours(Shorts *v) {
  *v += (Shorts){32, 5, 6, 7, 32, 5, 6, 7};
}

int main(void) {
  Shorts v = {};
  addFours(&v);
  CHECK(v[4] == 32 && v[5] == 5 && v[6] == 6 && v[7] == 7);
  addPairs(&v);
  CHECK(v[0] == 33 && v[1] == 7 && v[2] == 7 && v[3] == 9);
}
