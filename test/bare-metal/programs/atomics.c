// Atomics of every width. On Cortex-M, a timer's interrupts race with the main loop.

#undef NDEBUG
#include <assert.h>
#include <stdatomic.h>
#include <stdint.h>

#define CHECK(Type)                                                                                \
  do {                                                                                             \
    static _Atomic Type object = 12;                                                               \
    Type expected = 0;                                                                             \
    assert(atomic_fetch_add(&object, 3) == 12 && atomic_fetch_sub(&object, 1) == 15);              \
    assert(atomic_fetch_and(&object, 7) == 14 && atomic_fetch_or(&object, 9) == 6);                \
    assert(atomic_fetch_xor(&object, 5) == 15 && atomic_exchange(&object, -1) == 10);              \
    assert(!atomic_compare_exchange_strong(&object, &expected, 1) && expected == (Type) - 1);      \
    assert(atomic_compare_exchange_strong(&object, &expected, 1) && object == 1);                  \
  } while (0)

static _Atomic uint64_t total;
static volatile uint32_t interrupts;

void SysTick_Handler(void) {
  ++total;
  ++interrupts;
}

static void race(void) {
#if __ARM_ARCH_PROFILE == 'M'
  volatile uint32_t *control = (uint32_t *)0xe000e010, *reload = control + 1;
  *reload = 2000;
  *control = 7;
  uint64_t mine = 0;
  for (; interrupts < 200; ++mine)
    ++total;
  *control = 0;
  __asm__ volatile("cpsid i" : : : "memory");
  assert(total == mine + interrupts);
#endif
}

int main(void) {
  CHECK(uint8_t);
  CHECK(uint16_t);
  CHECK(uint32_t);
  CHECK(uint64_t);
  struct Wide {
    int parts[5];
  } value = {{1, 2, 3, 4, 5}};
  static _Atomic struct Wide wide;
  assert(atomic_exchange(&wide, value).parts[4] == 0);
  assert(atomic_compare_exchange_strong(&wide, &value, (struct Wide){{6}}));
  assert(atomic_load(&wide).parts[0] == 6);
  race();
}
