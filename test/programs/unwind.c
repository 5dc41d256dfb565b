// FLAGS: -funwind-tables -fexceptions

#include "check.h"

#include <setjmp.h>
#include <stdint.h>
#include <unwind.h>

enum { Depth = 5 };

static int framesInDescend;
static int cleanups;
static jmp_buf unwound;

static void descend(int depth, void (*atBottom)(void));

static _Unwind_Reason_Code countFrame(struct _Unwind_Context *context, void *unused) {
  (void)unused;
  framesInDescend += _Unwind_GetRegionStart(context) == (uintptr_t)descend;
  return _URC_NO_REASON;
}

static void walkStack(void) {
  _Unwind_Backtrace(countFrame, NULL);
}

static _Unwind_Reason_Code stopWhenCleanedUp(int version, _Unwind_Action actions,
                                             _Unwind_Exception_Class exceptionClass,
                                             struct _Unwind_Exception *exception,
                                             struct _Unwind_Context *context, void *unused) {
  (void)version, (void)actions, (void)exceptionClass, (void)exception, (void)context, (void)unused;
  if (cleanups == Depth)
    longjmp(unwound, 1);
  return _URC_NO_REASON;
}

static void unwindStack(void) {
  static struct _Unwind_Exception exception;
  _Unwind_ForcedUnwind(&exception, stopWhenCleanedUp, NULL);
}

static void countCleanup(const int *depth) {
  CHECK(*depth == ++cleanups);
}

__attribute__((noinline)) static void descend(int depth, void (*atBottom)(void)) {
  __attribute__((cleanup(countCleanup))) int guard = depth;
  if (guard > 1)
    descend(depth - 1, atBottom);
  else
    atBottom();
}

int main(void) {
  descend(OPAQUE(Depth), walkStack);
  CHECK(framesInDescend == Depth);

  cleanups = 0;
  if (setjmp(unwound) == 0) {
    descend(OPAQUE(Depth), unwindStack);
    CHECK(!"the forced unwind returned");
  }
}
