// The start-up code for QEMU's boards: start.c and fault.c, and a part for each kind of CPU.
#pragma once

#include <stdint.h>

// From qemu.ld.
extern char __flash[], __ram[], __ram_end[], __stack[], __fault_stack[];

// Called with a stack and nothing else.
_Noreturn void __board_start(void);
// Called on the fault stack. Says what happened and ends the run. `pc` is 0 if it is not known.
_Noreturn void __board_fault(const char *cause, uintptr_t pc);

// Each kind of CPU has these two.
// Makes a write to flash or below the stack a fault, as far as the CPU can.
void __board_protect_memory(void);
void __board_set_thread_pointer(char *variables, uintptr_t alignment);
