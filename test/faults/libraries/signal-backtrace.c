// A backtrace from a signal handler reaches main: with either kind of signal frame, from the
// program's code and from the C library's, and through a second handler.
// Targets: aarch64-linux-musl aarch64_be-linux-musl arm-linux-musleabi arm-linux-musleabihf
// Flags: -O1 -fasynchronous-unwind-tables
// Targets: armeb-linux-musleabi mips-linux-musl mipsel-linux-musl mips-linux-muslsf
// Flags: -O1 -fasynchronous-unwind-tables
// Targets: mipsisa32r6el-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabi64
// Flags: -O1 -fasynchronous-unwind-tables
// Targets: main mips64el-linux-muslabin32
// Flags: -O0 -fasynchronous-unwind-tables
// Flags: -O2 -fasynchronous-unwind-tables -pie
// Targets: armv7-linux-musleabihf
// Flags: -O2 -fasynchronous-unwind-tables -mthumb

#include "check.h"

#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

static sigjmp_buf afterSignal;
static uintptr_t placeInMain;
static int interruptedFrames;
static char *volatile nowhere;

static _Unwind_Reason_Code visit(struct _Unwind_Context *context, void *unused) {
  (void)unused;
  int isInterrupted;
  uintptr_t place = _Unwind_GetIPInfo(context, &isInterrupted);
  interruptedFrames += isInterrupted;
  if ((place | 1) == (placeInMain | 1))
    siglongjmp(afterSignal, 1);
  return _URC_NO_REASON;
}

// ARM's tables cannot describe a prologue that is under way, so the store is in a leaf function.
static void storeToNowhere(void) {
  *nowhere = 1;
}

static void handle(int number) {
  if (number == SIGUSR1)
    OPAQUE (&storeToNowhere)();
  _Unwind_Backtrace(visit, NULL);
  CHECK(!"the backtrace reaches main");
}

static void handleWithInfo(int number, siginfo_t *info, void *context) {
  (void)info, (void)context;
  handle(number);
}

static void copyFromNowhere(void) {
  char buffer[256];
  OPAQUE (&memcpy)(buffer, nowhere, sizeof buffer);
}

static void copyOneByte(void) {
  char buffer[1];
  OPAQUE (&memcpy)(buffer, nowhere, sizeof buffer);
}

static void clearNowhere(void) {
  OPAQUE (&memset)(nowhere, 0, 256);
}

static void waitForAlarm(void) {
  // The first call does any slow work, so that the alarm comes while the second one waits.
  usleep(1);
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 100000}, NULL);
  usleep(60000000);
}

static void raiseTwoSignals(void) {
  raise(SIGUSR1);
}

// Returns how many frames on the way to main had been interrupted.
__attribute__((noinline)) static int traceFrom(void (*cause)(void)) {
  placeInMain = (uintptr_t)__builtin_return_address(0);
  interruptedFrames = 0;
  if (!sigsetjmp(afterSignal, 1))
    cause();
  return interruptedFrames;
}

int main(void) {
  const struct sigaction actions[] = {{.sa_handler = handle},
                                      {.sa_sigaction = handleWithInfo, .sa_flags = SA_SIGINFO}};
  const int signals[] = {SIGSEGV, SIGABRT, SIGALRM, SIGUSR1};
  for (size_t i = 0; i < COUNT(actions); ++i) {
    for (size_t j = 0; j < COUNT(signals); ++j)
      sigaction(signals[j], &actions[i], NULL);
    CHECK(traceFrom(storeToNowhere) == 1);
    CHECK(traceFrom(copyFromNowhere) == 1);
    CHECK(traceFrom(copyOneByte) == 1);
#ifndef __arm__ // Its first store comes before its prologue.
    CHECK(traceFrom(clearNowhere) == 1);
#endif
    CHECK(traceFrom(abort) == 1);
    CHECK(traceFrom(waitForAlarm) == 1);
    CHECK(traceFrom(raiseTwoSignals) == 2);
  }
}
