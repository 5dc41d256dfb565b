// Vectors of fma, fabs, exp2 and log2 get the values of C, and the MSA intrinsics keep theirs.
// Targets: mips64el-linux-muslabi64
// Flags: -O2 -march=mips64r5 -mmsa
#include "check.h"
#include <msa.h>

#define TEST(Vector, Integers, suffix)                                                             \
  {                                                                                                \
    Vector two = OPAQUE((Vector){} + 2), three = OPAQUE((Vector){} + 3);                           \
    Vector ten = OPAQUE((Vector){} + 10);                                                          \
    CHECK(OPAQUE(__builtin_elementwise_fma(two, three, ten))[1] == 16);                            \
    CHECK(OPAQUE(__builtin_elementwise_abs(two - ten))[1] == 8);                                   \
    CHECK(OPAQUE(__builtin_elementwise_exp2(three))[1] == 8);                                      \
    CHECK((int)(OPAQUE(__builtin_elementwise_log2(ten))[1] * 100) == 332);                         \
    CHECK(OPAQUE(__msa_fmadd_##suffix(two, three, ten))[1] == 32);                                 \
    CHECK(OPAQUE(__msa_fexp2_##suffix(ten, (Integers){} + 3))[1] == 80);                           \
    CHECK(OPAQUE(__msa_flog2_##suffix(ten))[1] == 3);                                              \
  }

int main(void) {
  TEST(v4f32, v4i32, w)
  TEST(v2f64, v2i64, d)
}
