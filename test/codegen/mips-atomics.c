// LL/SC loops. One narrower than a word works on the word around it, through shifts and masks that
// depend on the address and the byte order, and has to extend its result by itself.

#include "check.h"

#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>

typedef enum { Add, Sub, And, Or, Xor, Nand, Exchange, Min, Max, OperationCount } Operation;

// Operands come with junk above their width, and results leave extended to 64 bits.
typedef struct {
  const char *name;
  int bits, isSigned;
  int64_t (*modify[OperationCount])(void *place, uint64_t operand);
  int (*swapIf)(void *place, uint64_t expected, uint64_t desired, int64_t *seen);
} Type;

typedef union {
  _Alignas(8) uint8_t bytes[24];
  uint16_t halves[12];
  uint32_t words[6];
  uint64_t doubles[3];
} Memory;

REFERENCE int64_t valueOf(const Type *type, uint64_t bits) {
  return type->isSigned ? signExtended(bits, type->bits) : (int64_t)lowBits(bits, type->bits);
}

REFERENCE void store(const Type *type, Memory *memory, int offset, uint64_t value) {
  if (type->bits == 8)
    memory->bytes[offset] = value;
  else if (type->bits == 16)
    memory->halves[offset / 2] = value;
  else if (type->bits == 32)
    memory->words[offset / 4] = value;
  else
    memory->doubles[offset / 8] = value;
}

REFERENCE int64_t apply(const Type *type, Operation operation, uint64_t a, uint64_t b) {
  int64_t x = valueOf(type, a), y = valueOf(type, b);
  int less = type->isSigned ? x < y : (uint64_t)x < (uint64_t)y;
  const uint64_t results[OperationCount] = {a + b,    a - b, a & b,        a | b,       a ^ b,
                                            ~(a & b), b,     less ? a : b, less ? b : a};
  return valueOf(type, results[operation]);
}

static void checkAt(const Type *type, int offset, uint64_t old, uint64_t operand) {
  Memory before, actual, expected;
  fillRandomly(&before, sizeof before);
  store(type, &before, offset, old);
  void *place = actual.bytes + offset;

  for (Operation operation = 0; operation < OperationCount; ++operation) {
    actual = expected = before;
    store(type, &expected, offset, apply(type, operation, old, operand));
    expectEqual(type->name, type->modify[operation](place, operand), valueOf(type, old));
    expectSameBytes(type->name, &actual, &expected, sizeof actual);
  }

  const uint64_t guesses[] = {old, ~old ^ lowBits(-1, type->bits), old ^ 1, operand};
  for (int i = 0; i < 4; ++i) {
    int isRight = valueOf(type, guesses[i]) == valueOf(type, old);
    int64_t seen;
    actual = expected = before;
    store(type, &expected, offset, isRight ? ~operand : old);
    expectEqual(type->name, type->swapIf(place, guesses[i], ~operand, &seen), isRight);
    expectEqual(type->name, seen, valueOf(type, old));
    expectSameBytes(type->name, &actual, &expected, sizeof actual);
  }
}

static void checkEveryOffset(const Type *type) {
  for (int offset = 8; offset < 16; offset += type->bits / 8)
    for (int i = 0; i < EdgeCount + 4; ++i)
      for (int j = i % 2; j < EdgeCount + 4; j += 2)
        checkAt(type, offset, sample(i, type->bits), sample(j, type->bits));
}

// A busy machine seldom switches threads between LL and SC. On a read-only page the SC faults
// every time, and the signal handler plays the other thread.
static Memory *guarded, intrusion;

static void intrude(int signal) {
  mprotect(guarded, sizeof *guarded, PROT_READ | PROT_WRITE);
  *guarded = intrusion;
}

/// Leaves `before` in the guarded memory, to be replaced by one with `after` at the first store.
static void *armIntrusion(const Type *type, int offset, uint64_t before, uint64_t after) {
  fillRandomly(guarded, sizeof *guarded);
  store(type, guarded, offset, before);
  fillRandomly(&intrusion, sizeof intrusion);
  store(type, &intrusion, offset, after);
  mprotect(guarded, sizeof *guarded, PROT_READ);
  return guarded->bytes + offset;
}

static void checkRetries(const Type *type) {
  guarded = mmap(NULL, sizeof *guarded, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  signal(SIGSEGV, intrude);
  for (int offset = 8; offset < 16; offset += type->bits / 8) {
    uint64_t old = randomBits(), operand = randomBits();
    for (Operation operation = 0; operation < OperationCount; ++operation) {
      void *place = armIntrusion(type, offset, ~old, old);
      expectEqual(type->name, type->modify[operation](place, operand), valueOf(type, old));
      store(type, &intrusion, offset, apply(type, operation, old, operand));
      expectSameBytes(type->name, guarded, &intrusion, sizeof intrusion);
    }
    // A swap goes through if only the neighbours changed.
    for (int isSame = 0; isSame < 2; ++isSame) {
      int64_t seen;
      void *place = armIntrusion(type, offset, old, isSame ? old : ~old);
      expectEqual(type->name, type->swapIf(place, old, operand, &seen), isSame);
      store(type, &intrusion, offset, isSame ? operand : ~old);
      expectSameBytes(type->name, guarded, &intrusion, sizeof intrusion);
    }
  }
  signal(SIGSEGV, SIG_DFL);
}

enum { ThreadCount = 4, Rounds = 20000 };

// What the threads fight over. The narrow ones share words, and so disturb each other too.
typedef enum { Counter, Parity, Flags, Toggle, Token, SwapCounter, CellCount } Cell;

typedef struct {
  const Type *type;
  uint8_t *cells;
  pthread_barrier_t *start;
  int id;
  uint64_t zerosToggled, tokenBalance;
} Contender;

static int64_t modify(const Contender *self, Cell cell, Operation operation, uint64_t operand) {
  return self->type->modify[operation](self->cells + cell * self->type->bits / 8, operand);
}

static void *contend(void *argument) {
  Contender *self = argument;
  const Type *type = self->type;
  uint64_t own = 1 << self->id;
  int64_t seen = 0;
  pthread_barrier_wait(self->start);
  for (uint64_t round = 0; round < Rounds; ++round) {
    modify(self, Counter, Add, 5);
    modify(self, Counter, Sub, 2);
    expectEqual("xor", modify(self, Parity, Xor, own) & own, round % 2 * own);
    expectEqual("or", modify(self, Flags, Or, own) & own, 0);
    expectEqual("and", modify(self, Flags, And, ~own) & own, own);
    self->zerosToggled += modify(self, Toggle, Nand, -1) == 0;
    self->tokenBalance += round - modify(self, Token, Exchange, round);
    while (!type->swapIf(self->cells + SwapCounter * type->bits / 8, seen, seen + 1, &seen))
      ;
  }
  return NULL;
}

static void checkContention(const Type *type) {
  uint64_t cells[CellCount] = {0}, zerosToggled = 0, tokenBalance = 0;
  pthread_barrier_t start;
  pthread_t threads[ThreadCount];
  Contender all[ThreadCount];
  pthread_barrier_init(&start, NULL, ThreadCount);
  for (int id = 0; id < ThreadCount; ++id) {
    all[id] = (Contender){type, (uint8_t *)cells, &start, id};
    expectEqual("pthread_create", pthread_create(&threads[id], NULL, contend, &all[id]), 0);
  }
  for (int id = 0; id < ThreadCount; ++id) {
    pthread_join(threads[id], NULL);
    zerosToggled += all[id].zerosToggled;
    tokenBalance += all[id].tokenBalance;
  }
  expectEqual("add and sub", modify(all, Counter, Or, 0), valueOf(type, 3 * ThreadCount * Rounds));
  expectEqual("nand", zerosToggled, ThreadCount * Rounds / 2);
  expectEqual("exchange", modify(all, Token, Or, 0), valueOf(type, tokenBalance));
  expectEqual("swap", modify(all, SwapCounter, Or, 0), valueOf(type, ThreadCount * Rounds));
}

static void expectLoop(const char *function, int bits, const char *instruction) {
  const char *suffix = bits == 64 ? "d" : "";
  expectCode(function, "; ll%s .*; d?(%s) .*; sc%s [^;]*; beqz", suffix, instruction, suffix);
  if (__mips_isa_rev < 2)
    expectCode(function, "!; se[bh] ");
  if (bits < 32)
    expectCode(function, __mips_isa_rev < 2 ? "; srlv .*; sll .*; sra " : "; srlv .*; se[bh] ");
}

#define OPERATIONS(DO, T)                                                                          \
  DO(T, Add, fetch_add, "addu")                                                                    \
  DO(T, Sub, fetch_sub, "subu")                                                                    \
  DO(T, And, fetch_and, "and")                                                                     \
  DO(T, Or, fetch_or, "or")                                                                        \
  DO(T, Xor, fetch_xor, "xor")                                                                     \
  DO(T, Nand, fetch_nand, "nor|not")                                                               \
  DO(T, Exchange, exchange_n, "and|move")                                                          \
  DO(T, Min, fetch_min, "sltu?")                                                                   \
  DO(T, Max, fetch_max, "sltu?")

#define DEFINE_OPERATION(T, operation, builtin, instruction)                                       \
  SUBJECT int64_t T##operation(void *place, uint64_t operand) {                                    \
    return __atomic_##builtin((T *)place, (T)operand, __ATOMIC_SEQ_CST);                           \
  }
#define NAME_OPERATION(T, operation, builtin, instruction) T##operation,
#define EXPECT_OPERATION(T, operation, builtin, instruction)                                       \
  expectLoop(#T #operation, 8 * sizeof(T), instruction);

#define TEST_TYPE(T)                                                                               \
  OPERATIONS(DEFINE_OPERATION, T)                                                                  \
  SUBJECT int T##SwapIf(void *place, uint64_t expected, uint64_t desired, int64_t *seen) {         \
    T value = expected;                                                                            \
    int swapped = __atomic_compare_exchange_n((T *)place, &value, (T)desired, 0, __ATOMIC_SEQ_CST, \
                                              __ATOMIC_SEQ_CST);                                   \
    *seen = value;                                                                                 \
    return swapped;                                                                                \
  }                                                                                                \
  TEST(T) {                                                                                        \
    Type type = {#T, 8 * sizeof(T), (T) - 1 < 0, {OPERATIONS(NAME_OPERATION, T)}, T##SwapIf};      \
    checkEveryOffset(&type);                                                                       \
    checkRetries(&type);                                                                           \
    if (type.isSigned)                                                                             \
      checkContention(&type);                                                                      \
    OPERATIONS(EXPECT_OPERATION, T)                                                                \
    expectLoop(#T "SwapIf", type.bits, "bnec?");                                                   \
  }

TEST_TYPE(int8_t)
TEST_TYPE(uint8_t)
TEST_TYPE(int16_t)
TEST_TYPE(uint16_t)
TEST_TYPE(int32_t)
TEST_TYPE(uint32_t)
#ifdef __mips64
TEST_TYPE(int64_t)
TEST_TYPE(uint64_t)
#endif
