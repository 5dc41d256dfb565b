// Sums of products of neighbouring shorts become SMLAD, which must count each product once and
// wrap where the source does.
// Targets: armv7-linux-musleabihf thumbv7em-none-eabihf
// Flags: -O3
#include "check.h"

#define PRODUCT(i) (a[i] * b[i])

__attribute__((noinline)) int withOtherTerm(const short *a, const short *b, int *partial, int x) {
  *partial = PRODUCT(0) + PRODUCT(1) + (x >> 3);
  return *partial + PRODUCT(2) + PRODUCT(3);
}

__attribute__((noinline)) long long wrapping(const short *a, const short *b, long long sum) {
  return sum + (int)((unsigned)PRODUCT(0) + PRODUCT(1));
}

__attribute__((noinline)) long long narrowStart(const short *a, const short *b, int start) {
  return (long long)start + PRODUCT(0) + PRODUCT(1) + PRODUCT(2) + PRODUCT(3) + PRODUCT(4);
}

__attribute__((noinline)) int sharedSum(const short *a, const short *b, int *sums) {
  int pair = PRODUCT(0) + PRODUCT(1), triple = pair + PRODUCT(2);
  sums[0] = triple;
  sums[1] = triple + PRODUCT(3);
  return sums[1] + pair;
}

short left[] = {1, 2, 3, 4, 5}, right[] = {1, 10, 100, 1000, 10000}, least[] = {-32768, -32768};

int main(void) {
  int sums[2];
  CHECK(withOtherTerm(left, right, sums, OPAQUE(16)) == 4323);
  CHECK(wrapping(least, least, OPAQUE(1)) == -2147483647);
  CHECK(narrowStart(left, right, OPAQUE(-7)) == 54314);
  CHECK(sharedSum(left, right, sums) == 4342);
}
