#include "dialect.h"

#if defined(__OPENCL_C_VERSION__)
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define UPDATE(operation, hipName, cell, value) atomic_##operation(cell, value)
#define ADD_64(cell, value) atom_add(cell, value)
#define EXCHANGE(cell, value) atomic_xchg(cell, value)
#define COMPARE_AND_SWAP(cell, expected, value) atomic_cmpxchg(cell, expected, value)
#elif defined(__HIP__)
#define UPDATE(operation, hipName, cell, value) hipName(cell, value)
#define ADD_64(cell, value) atomicAdd(cell, value)
#define EXCHANGE(cell, value) atomicExch(cell, value)
#define COMPARE_AND_SWAP(cell, expected, value) atomicCAS(cell, expected, value)
#else
#define UPDATE(operation, hipName, cell, value)                                                    \
  __atomic_fetch_##operation(cell, value, __ATOMIC_SEQ_CST)
#define ADD_64(cell, value) __atomic_fetch_add(cell, value, __ATOMIC_SEQ_CST)
#define EXCHANGE(cell, value) __atomic_exchange_n(cell, value, __ATOMIC_SEQ_CST)
#define COMPARE_AND_SWAP(cell, expected, value) __sync_val_compare_and_swap(cell, expected, value)
#endif

enum { Cells = 9 };

// A macro, because OpenCL C 1.2 has no pointer that reaches both global and local memory. The last
// two cells show that the old value comes back: one sums what the exchanges displaced, the other
// multiplies in a compare-and-swap loop.
#define UPDATE_ALL(cells, value)                                                                   \
  do {                                                                                             \
    UPDATE(sub, atomicSub, &cells[0], value);                                                      \
    UPDATE(min, atomicMin, &cells[1], value);                                                      \
    UPDATE(max, atomicMax, &cells[2], value);                                                      \
    UPDATE(and, atomicAnd, &cells[3], value | 0x0ff0f00f);                                         \
    UPDATE(or, atomicOr, &cells[4], value & 0x0ff0f00f);                                           \
    UPDATE(xor, atomicXor, &cells[5], value);                                                      \
    UPDATE(add, atomicAdd, &cells[7], EXCHANGE(&cells[6], value));                                 \
    int expected, seen = 0;                                                                        \
    do {                                                                                           \
      expected = seen;                                                                             \
      seen = COMPARE_AND_SWAP(&cells[8], expected, (int)((unsigned)expected * (value | 1)));       \
    } while (seen != expected);                                                                    \
  } while (0)

KERNEL updateGlobal(GLOBAL const int *values, GLOBAL int *cells) {
  int value = values[GLOBAL_ID(x)];
  UPDATE_ALL(cells, value);
}

KERNEL updateLocal(GLOBAL const int *values, GLOBAL int *cells) {
  SHARED int groupCells[Cells];
  unsigned me = LOCAL_ID(x);
  int value = values[me];
  if (me < Cells)
    groupCells[me] = cells[me];
  BARRIER();
  UPDATE_ALL(groupCells, value);
  BARRIER();
  if (me < Cells)
    cells[me] = groupCells[me];
}

KERNEL sumWide(GLOBAL const unsigned long *values, GLOBAL unsigned long *total) {
  ADD_64(total, values[GLOBAL_ID(x)]);
}
