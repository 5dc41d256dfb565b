// Calls each signature between the two compilers' code, and prints a line for each: "SEED agrees",
// "SEED skipped" if GCC disagrees with itself, or "SEED differs:" and how.
#include "harness.h"
#include "system.h"

volatile long long widened[most_widened][2];

// What the next child process is to check.
static unsigned current;
static const struct signature *calling_side, *called_side;

static int arrived(const struct item *item) {
  const unsigned char *wanted = item->wanted, *opposite = item->opposite, *got = item->got;
  for (unsigned i = 0; i < item->size; i++)
    if ((got[i] ^ wanted[i]) & (wanted[i] | opposite[i]))
      return 0;
  return 1;
}

// Leaves nothing of an earlier call, in the variables or on the stack, to be taken for this one's.
__attribute__((noinline)) static void forget(const struct signature *signature) {
  volatile long stack[512];
  for (unsigned i = 0; i < sizeof stack / sizeof *stack; i++)
    stack[i] = 0x6b6b6b6b;
  for (const struct item *item = signature->items; item < signature->items + signature->count;
       item++)
    for (unsigned i = 0; i < item->size; i++)
      ((unsigned char *)item->got)[i] = ~((const unsigned char *)item->wanted)[i];
}

static int call_works(void) {
  const struct signature *caller = &calling_side[current], *callee = &called_side[current];
  forget(caller);
  forget(callee);
  caller->caller(callee->callee);
  for (unsigned i = 0; i < most_widened; i++)
    if (widened[i][0] != widened[i][1])
      return 0;
  for (unsigned i = 1; i < callee->count; i++)
    if (!arrived(&callee->items[i]))
      return 0;
  return arrived(&caller->items[0]);
}

static int same_bytes(const unsigned char *a, const unsigned char *b, unsigned size) {
  for (unsigned i = 0; i < size; i++)
    if (a[i] != b[i])
      return 0;
  return 1;
}

// Equal images of two opposite values mean equal offsets and positions of bit fields.
static int same_layout(const struct item *ours, const struct item *theirs) {
  return ours->size == theirs->size && ours->alignment == theirs->alignment &&
         ours->standard_alignment == theirs->standard_alignment &&
         same_bytes(ours->wanted, theirs->wanted, ours->size) &&
         same_bytes(ours->opposite, theirs->opposite, ours->size);
}

// The index of the first item that is laid out differently, or -1.
static int other_layout(void) {
  for (unsigned i = 0; i < by_gcc[current].count; i++)
    if (!same_layout(&by_ferry[current].items[i], &by_gcc[current].items[i]))
      return (int)i;
  return -1;
}

static const struct pairing {
  const char *name;
  const struct signature *calling_side, *called_side;
} pairings[] = {{" gcc-calls-gcc", by_gcc, by_gcc},
                {" ferry-calls-gcc", by_ferry, by_gcc},
                {" gcc-calls-ferry", by_gcc, by_ferry},
                {" ferry-calls-ferry", by_ferry, by_ferry}};
enum { pairing_count = sizeof pairings / sizeof *pairings };

static void choose(unsigned pairing) {
  calling_side = pairings[pairing].calling_side;
  called_side = pairings[pairing].called_side;
}

static int all_calls_work(void) {
  for (unsigned i = 0; i < pairing_count; i++) {
    choose(i);
    if (!call_works())
      return 0;
  }
  return 1;
}

static void print_failed_calls(void) {
  choose(0);
  if (!holds_in_child(call_works)) {
    print(" skipped: GCC disagrees with itself");
    return;
  }
  print(" differs:");
  for (unsigned i = 1; i < pairing_count; i++) {
    choose(i);
    if (!holds_in_child(call_works))
      print(pairings[i].name);
  }
}

int run_program(void) {
  for (; by_gcc[current].seed; current++) {
    print(by_gcc[current].seed);
    int item = other_layout();
    if (item >= 0) {
      print(item < 10 ? " differs: layout of item " : " differs: layout of item 1");
      print((char[]){(char)('0' + (item < 10 ? item : item - 10)), 0});
    } else if (holds_in_child(all_calls_work)) {
      print(" agrees");
    } else {
      print_failed_calls();
    }
    print("\n");
  }
  return 0;
}
