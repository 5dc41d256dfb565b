// A musttail call passes large structures by value, wherever they come from.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O0
// Flags: -O2
#include "check.h"

#define TAIL __attribute__((musttail))
#define SEPARATE __attribute__((noinline))

#define CHECK_SIZE(Big, words)                                                                     \
  typedef struct {                                                                                 \
    long word[words];                                                                              \
  } Big;                                                                                           \
  SEPARATE long combine##Big(Big a, Big b) {                                                       \
    volatile long overwritten[4 * words];                                                          \
    for (int i = 0; i < 4 * words; i++)                                                            \
      overwritten[i] = -1;                                                                         \
    *(volatile long *)a.word += 1;                                                                 \
    return a.word[0] * 100 + *(volatile long *)b.word * 10 + a.word[words - 1];                    \
  }                                                                                                \
  SEPARATE long same##Big(Big a, Big b) {                                                          \
    TAIL return combine##Big(a, b);                                                                \
  }                                                                                                \
  SEPARATE long swapped##Big(Big a, Big b) {                                                       \
    TAIL return combine##Big(b, a);                                                                \
  }                                                                                                \
  SEPARATE long twice##Big(Big a, Big b) {                                                         \
    TAIL return combine##Big(b, b);                                                                \
  }                                                                                                \
  SEPARATE long local##Big(Big a, Big b) {                                                         \
    Big made = {{b.word[0] + 4, [words - 1] = 9}};                                                 \
    TAIL return combine##Big(made, a);                                                             \
  }                                                                                                \
  static void check##Big(void) {                                                                   \
    Big a = {{OPAQUE(1), [words - 1] = 2}}, b = {{OPAQUE(3), [words - 1] = 4}};                    \
    CHECK(same##Big(a, b) == 232);                                                                 \
    CHECK(swapped##Big(a, b) == 414);                                                              \
    CHECK(twice##Big(a, b) == 434);                                                                \
    CHECK(local##Big(a, b) == 819);                                                                \
    CHECK(a.word[0] == 1 && b.word[0] == 3);                                                       \
  }

// ARM passes the first as separate words, and the second as a block of memory.
CHECK_SIZE(Small, 5)
CHECK_SIZE(Large, 40)

int main(void) {
  checkSmall();
  checkLarge();
}
