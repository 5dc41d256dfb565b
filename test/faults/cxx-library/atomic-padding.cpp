// A compare-exchange of the C++ library heeds every bit of a value, and none of its padding.
// Targets: main arm-linux-gnueabihf mips-none-elf
// Flags: -std=c++20 -O0 -Wno-atomic-alignment -latomic
// Flags: -std=c++20 -O2 -Wno-atomic-alignment -latomic

#include "check.h"

#include <atomic>

struct Gap {
  char first;
  int last;
  void set(int one, int other) { first = one, last = other; }
};

// The atomic form of this is larger.
struct Six {
  short first;
  char between;
  short last;
  void set(int one, int other) { first = one, between = 0, last = other; }
};

struct Bits {
  unsigned first : 3, : 7, last : 3;
  void set(int one, int other) { first = one, last = other; }
};

struct Tagged {
  void *pointer;
  char tag;
  void set(int one, int other) { pointer = (void *)(size_t)one, tag = other; }
};

struct Large : Bits {
  Gap gaps[4];
  void set(int one, int other) {
    Bits::set(one, 0);
    for (Gap &gap : gaps)
      gap.set(0, &gap == gaps + 3 ? other : 0);
  }
};

template <class T> __attribute__((noinline)) void fill(T &value, int padding, int one, int other) {
  memset((void *)&value, padding, sizeof value);
  value.set(one, other);
}

template <class T, class Atomic> void exchange(Atomic &atomic) {
  T expected, desired;
  fill(desired, 0x55, 1, 2);
  atomic.store(desired);
  for (int bit = 1; bit < 8; bit *= 2) {
    fill(expected, 0x55, 1 ^ bit, 2);
    CHECK(!atomic.compare_exchange_strong(expected, desired));
    fill(expected, 0x55, 1, 2 ^ bit);
    CHECK(!atomic.compare_exchange_strong(expected, desired));
    CHECK(atomic.compare_exchange_strong(expected, desired));
  }

  fill(expected, 0xaa, 1, 2);
  fill(desired, 0xff, 3, 4);
  CHECK(atomic.compare_exchange_strong(expected, desired));

  volatile std::memory_order order = std::memory_order_acquire;
  for (int tries = 0;; tries++) {
    CHECK(tries < 100);
    fill(expected, 0, 3, 4);
    if (atomic.compare_exchange_weak(expected, desired, order))
      break;
  }
}

template <class T> void exchangeBoth() {
  std::atomic<T> atomic;
  exchange<T>(atomic);
  alignas(std::atomic_ref<T>::required_alignment) T plain;
  std::atomic_ref<T> reference(plain);
  exchange<T>(reference);
}

int main() {
  exchangeBoth<Gap>();
  exchangeBoth<Six>();
  exchangeBoth<Bits>();
  exchangeBoth<Tagged>();
  exchangeBoth<Large>();

  // The built-in function compares bytes.
  alignas(8) Gap stored, expected;
  fill(stored, 0x55, 1, 2);
  fill(expected, 0xaa, 1, 2);
  CHECK(!__atomic_compare_exchange(&stored, &expected, &expected, false, __ATOMIC_SEQ_CST,
                                   __ATOMIC_SEQ_CST));
}
