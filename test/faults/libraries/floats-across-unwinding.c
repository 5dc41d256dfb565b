// A double in a callee-saved register, which no frame on the way saves, survives unwinding.
// Targets: mips-linux-musl mipsel-linux-musl mipsisa32r6el-linux-musl mips64-linux-muslabi64
// Flags: -O2 -fexceptions
// Targets: mips64el-linux-muslabin32 aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2 -fexceptions

#include "check.h"

#include <unwind.h>

static _Unwind_Reason_Code goOn(int version, _Unwind_Action actions, _Unwind_Exception_Class class,
                                struct _Unwind_Exception *exception,
                                struct _Unwind_Context *context, void *unused) {
  (void)version, (void)actions, (void)class, (void)exception, (void)context, (void)unused;
  return _URC_NO_REASON;
}

__attribute__((noinline)) static void unwind(void) {
  static struct _Unwind_Exception exception;
  _Unwind_ForcedUnwind(&exception, goOn, NULL);
}

static void checkAndExit(const double *value) {
  CHECK(*value == 1.1 * 3);
  exit(0);
}

int main(void) {
  __attribute__((cleanup(checkAndExit))) double value = OPAQUE(1.1) * 3;
  // This makes the product before the call, and keeps it in a register.
  OPAQUE(0.0) = value;
  unwind();
  abort();
}
