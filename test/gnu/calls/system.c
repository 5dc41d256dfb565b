#include "system.h"
#include <stddef.h>

#if defined __aarch64__
enum { sys_write = 64, sys_exit = 93, sys_clone = 220, sys_wait4 = 260, sigchld = 17 };
#elif defined __arm__
enum { sys_write = 4, sys_exit = 1, sys_clone = 120, sys_wait4 = 114, sigchld = 17 };
#elif _MIPS_SIM == _ABIO32
enum { sys_write = 4004, sys_exit = 4001, sys_clone = 4120, sys_wait4 = 4114, sigchld = 18 };
#else
enum { base = sizeof(long) == 8 ? 5000 : 6000, sigchld = 18 };
enum { sys_write = base + 1, sys_exit = base + 58, sys_clone = base + 55, sys_wait4 = base + 59 };
#endif

long system_call(long first, long second, long third, long number);

// The kernel's fourth argument is always zero.
#if defined __aarch64__
__asm__("system_call: mov x8, x3; mov x3, 0; svc 0; ret");
#elif defined __arm__
__asm__(".type system_call, %function\n"
        "system_call: push {r7, lr}; mov r7, r3; movs r3, #0; svc 0; pop {r7, pc}");
#else
__asm__(".set push; .set reorder\n"
        "system_call: move $2, $7; move $7, $0; syscall; jr $31\n"
        // Position-independent code expects its own address in $25.
        ".globl __start\n"
        "__start: lui $25, %hi(_start); addiu $25, $25, %lo(_start); jalr $25\n"
        ".set pop");
#endif

void _start(void) {
  system_call(run_program(), 0, 0, sys_exit);
}

void print(const char *text) {
  long length = 0;
  while (text[length])
    length++;
  system_call(1, (long)text, length, sys_write);
}

int holds_in_child(int (*check)(void)) {
  long child = system_call(sigchld, 0, 0, sys_clone);
  if (child == 0)
    system_call(!check(), 0, 0, sys_exit);
  int status = -1;
  system_call(child, (long)&status, 0, sys_wait4);
  return status == 0;
}

void *memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((char *)to)[i] = ((const char *)from)[i];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((char *)to)[i] = (char)byte;
  return to;
}
