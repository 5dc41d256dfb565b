#include "board.h"

#include <string.h>

extern char stackTop[], dataStart[], dataEnd[], dataInFlash[], bssStart[], bssEnd[];
void __libc_init_array(void);
int main(void);

void onReset(void) {
  memcpy(dataStart, dataInFlash, dataEnd - dataStart);
  memset(bssStart, 0, bssEnd - bssStart);
  __libc_init_array();
  main();
  resetBoard();
}

/// Stays put, so that a debugger can see what happened.
static void onFault(void) {
  for (;;) {
  }
}

static const struct {
  void *stack;
  void (*reset)(void), (*nmi)(void), (*hardFault)(void), (*otherExceptions[12])(void);
  void (*interrupts[32])(void);
} vectors __attribute__((used, section(".vectors"))) = {
    .stack = stackTop,
    .reset = onReset,
    .nmi = onFault,
    .hardFault = onFault,
    .interrupts = {[timerInterrupt] = onTimer},
};
