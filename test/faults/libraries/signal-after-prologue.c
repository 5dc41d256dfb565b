// A backtrace gets out of a function that faulted just after it had moved the stack pointer.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O1 -fasynchronous-unwind-tables -fomit-frame-pointer

#include "check.h"

#include <signal.h>
#include <stdint.h>
#include <unwind.h>

#ifdef __aarch64__
#define MAKE_FRAME "sub sp, sp, 64\n"
#define FAULT "str xzr, [x0]\n"
#else
#define MAKE_FRAME "addiu $sp, $sp, -64\n"
#define FAULT "sw $0, 0($4)\n"
#endif

void storeTo(void *address);
__asm__(".text\n.globl storeTo\n.type storeTo, %function\nstoreTo:\n.cfi_startproc\n" MAKE_FRAME
        ".cfi_def_cfa_offset 64\n" FAULT ".cfi_endproc\n");

static uintptr_t placeInMain;

static _Unwind_Reason_Code visit(struct _Unwind_Context *context, void *unused) {
  (void)unused;
  if (_Unwind_GetIP(context) == placeInMain)
    _Exit(0);
  return _URC_NO_REASON;
}

static void handle(int number) {
  _Unwind_Backtrace(visit, NULL);
  _Exit(number);
}

// Without a frame pointer, the way out of here depends on the stack pointer.
__attribute__((noinline)) static int crash(void) {
  placeInMain = (uintptr_t)__builtin_return_address(0);
  storeTo(NULL);
  return OPAQUE(1);
}

int main(void) {
  signal(SIGSEGV, handle);
  return crash() + 1;
}
