// Each tail call of an inlined dispatcher keeps its own range of results.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int low(int code) {
  return code & 3;
}
__attribute__((noinline)) int high(int code) {
  return (code & 3) + 8;
}

static int viaLow(int code) {
  [[clang::musttail]] return low(code);
}
static int viaHigh(int code) {
  [[clang::musttail]] return high(code);
}

int dispatch(int code) {
  if (code > 100) [[clang::musttail]]
    return viaLow(code);
  [[clang::musttail]] return viaHigh(code);
}

__attribute__((noinline)) int isHigh(int code) {
  return dispatch(code) > 5;
}

int main(void) {
  CHECK(isHigh(OPAQUE(1)) == 1);
  CHECK(isHigh(OPAQUE(101)) == 0);
}
