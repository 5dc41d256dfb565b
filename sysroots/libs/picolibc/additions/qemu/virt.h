// The memory of QEMU's virt board, as the MMU is to show it.
#pragma once

#include "board.h"

enum MemoryKind { Unmapped, Device, ReadOnly, Writable };

static inline enum MemoryKind memoryAt(uintptr_t address) {
  enum { FirstDevice = 0x08000000, FirstRam = 0x40000000 };
  if (address < FirstDevice || address >= (uintptr_t)__ram_end)
    return Unmapped;
  if (address < FirstRam)
    return Device;
  return address < (uintptr_t)__ram ? ReadOnly : Writable;
}
