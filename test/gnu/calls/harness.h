// What generated signatures share with harness.c. Each compiler builds them once, with SIDE defined
// as by_ferry or by_gcc.
#pragma once
#include <stdarg.h>

typedef void function(void);

// An argument or a result. The bits set in `wanted` or `opposite` are those that are not padding.
struct item {
  const void *wanted, *opposite;
  void *got;
  unsigned size, alignment, standard_alignment;
};

struct signature {
  const char *seed;
  void (*caller)(function *callee);
  function *callee;
  // The result, then the arguments.
  const struct item *items;
  unsigned count;
};

extern const struct signature by_ferry[], by_gcc[];

// Integers as received and as expected. Being volatile, all 64 bits of each have to be computed.
enum { most_widened = 40 };
extern volatile long long widened[most_widened][2];

enum choice { negative_choice = -1, large_choice = 0x7fffffff };

#define WIDEN(index, got, wanted) (widened[index][0] = (got), widened[index][1] = (wanted))
#define COMPLEX_INTEGER(real, imaginary) ((real) + (imaginary) * 1i)
#define ITEM(id)                                                                                   \
  {&wanted##id,                                                                                    \
   &opposite##id,                                                                                  \
   &got##id,                                                                                       \
   sizeof got##id,                                                                                 \
   __alignof__(__typeof__(got##id)),                                                               \
   _Alignof(__typeof__(got##id))}
#define SIGNATURE(seed)                                                                            \
  {#seed, caller##seed, (function *)callee##seed, items##seed,                                     \
   sizeof items##seed / sizeof(struct item)}
