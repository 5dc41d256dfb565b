#include "path-kernel.h"

// The assembly comments keep the branch from becoming a select.
PATH(branch) {
  if (a < b) {
    __asm__ volatile("; then");
    return a * 3;
  }
  __asm__ volatile("; else");
  return b ^ a >> 7;
}

VECTOR_PATH(loopWithTwoExits) {
  uint64_t steps = 0;
  for (; a != 0; a >>= 3, ++steps)
    if ((a & 7) == (b & 7))
      return steps + 100;
  return steps;
}

VECTOR_PATH(nestedSwitch) {
  for (unsigned round = b & 3; round > 0; --round) {
    switch (a & 3) {
    case 0:
      a += b;
      break;
    case 1:
      a >>= 1;
      continue;
    case 2:
      return a;
    default:
      a = ~a >> 2;
    }
    b >>= 1;
  }
  return a ^ b;
}

VECTOR_PATH(ballot) {
  return __gpu_ballot(__gpu_lane_mask(), a < b);
}

// Lanes that skip the branch must count as false.
VECTOR_PATH(ballotInBranch) {
  return a & 1 ? __gpu_ballot(__gpu_lane_mask(), a < b) : 0;
}

// Both results are the same in all lanes; which of them a lane gets is not.
VECTOR_PATH(uniformOnBothSides) {
  if (a >= b)
    return 3;
  __asm__ volatile("; then");
  return 7;
}

// Each round restores the stack pointer, which must come back to just above `fixed`.
VECTOR_PATH(arrayInLoop) {
  volatile uint64_t fixed[2] = {a, b};
  for (unsigned size = 1; size <= 3 + __gpu_block_id_x(); ++size) {
    volatile uint64_t array[size];
    for (unsigned i = 0; i < size; ++i)
      array[i] = i;
  }
  return fixed[a & 1];
}
