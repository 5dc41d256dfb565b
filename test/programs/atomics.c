#include "run-on-threads.h"

#include <stdatomic.h>

#pragma clang diagnostic ignored "-Watomic-alignment"
#pragma clang diagnostic ignored "-Wsync-fetch-and-nand-semantics-changed"

enum { Rounds = 20000 };

// Works on the middle of an array, with negative values, to show up stray bits and lost signs.
#define TEST_OPERATIONS(Type)                                                                      \
  do {                                                                                             \
    static Type cells[3] = {11, -2, 33};                                                           \
    Type *cell = &cells[1], expected = 5;                                                          \
    CHECK(!__atomic_compare_exchange_n(cell, &expected, 9, 0, __ATOMIC_SEQ_CST, 0));               \
    CHECK(__atomic_compare_exchange_n(cell, &expected, -9, 0, __ATOMIC_SEQ_CST, 0));               \
    CHECK(expected == -2 && __atomic_exchange_n(cell, -1, __ATOMIC_ACQ_REL) == -9);                \
    CHECK(__sync_add_and_fetch(cell, 13) == 12 && __sync_fetch_and_sub(cell, 2) == 12);            \
    CHECK(__sync_or_and_fetch(cell, 5) == 15 && __sync_and_and_fetch(cell, -2) == 14);             \
    CHECK(__sync_xor_and_fetch(cell, 3) == 13 && __sync_nand_and_fetch(cell, 6) == -5);            \
    CHECK(__sync_val_compare_and_swap(cell, -5, 7) == -5);                                         \
    CHECK(!__sync_bool_compare_and_swap(cell, -5, 8));                                             \
    __atomic_store_n(cell, -100, __ATOMIC_SEQ_CST);                                                \
    CHECK(__atomic_load_n(cell, __ATOMIC_SEQ_CST) == -100 && cells[0] == 11 && cells[2] == 33);    \
  } while (0)

// Code from other compilers calls the library where Clang may not. All have to exclude each other.
uint64_t syncAdd8(volatile void *, uint64_t) __asm__("__sync_fetch_and_add_8");
uint64_t atomicAdd8(volatile void *, uint64_t, int) __asm__("__atomic_fetch_add_8");
uint32_t syncAdd4(volatile void *, uint32_t) __asm__("__sync_fetch_and_add_4");
uint32_t atomicAdd4(volatile void *, uint32_t, int) __asm__("__atomic_fetch_add_4");

typedef struct {
  int parts[6];
} Wide;

// Each step changes both halves of a 64-bit counter.
static const uint64_t step = 0x100000001;
static struct {
  _Atomic uint8_t bytes[2];
  _Atomic uint16_t half;
  _Atomic uint32_t word;
  _Atomic uint64_t pair;
  _Atomic Wide wide;
} shared;
static pthread_barrier_t start;

static void incrementWide(void) {
  Wide seen = shared.wide, next;
  do {
    CHECK(seen.parts[0] == seen.parts[5]);
    next = (Wide){{seen.parts[0] + 1, [5] = seen.parts[5] + 1}};
  } while (!atomic_compare_exchange_weak(&shared.wide, &seen, next));
}

static void *contend(void *number) {
  pthread_barrier_wait(&start);
  for (int round = 0; round < Rounds; ++round) {
    ++shared.bytes[(intptr_t)number % 2];
    ++shared.half;
    ++shared.word;
    syncAdd4(&shared.word, 1);
    atomicAdd4(&shared.word, 1, __ATOMIC_SEQ_CST);
    shared.pair += step;
    __sync_fetch_and_add((uint64_t *)&shared.pair, step);
    syncAdd8(&shared.pair, step);
    atomicAdd8(&shared.pair, step, __ATOMIC_SEQ_CST);
    CHECK(shared.pair % step == 0);
    incrementWide();
  }
  return NULL;
}

static void testContention(void) {
  const uint32_t total = ThreadCount * Rounds;
  CHECK(pthread_barrier_init(&start, NULL, ThreadCount) == 0);
  runOnThreads(contend);
  CHECK(shared.bytes[0] == (uint8_t)(total / 2) && shared.bytes[1] == (uint8_t)(total / 2));
  CHECK(shared.half == (uint16_t)total && shared.word == 3 * total);
  CHECK(shared.pair == 4 * step * total);
  CHECK(atomic_load(&shared.wide).parts[0] == (int)total);
}

int main(void) {
  TEST_OPERATIONS(int8_t);
  TEST_OPERATIONS(int16_t);
  TEST_OPERATIONS(int32_t);
  TEST_OPERATIONS(int64_t);
#ifdef __SIZEOF_INT128__
  TEST_OPERATIONS(__int128_t);
#endif
  atomic_thread_fence(memory_order_seq_cst);
  testContention();
}
