#include "driver/jobs/signals.h"

#include <initializer_list>

namespace ferry {
namespace {

constexpr auto stopSignals = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};

bool isHolding = false;

sigset_t findInterrupts() {
  sigset_t set;
  sigemptyset(&set);
  for (int signal : stopSignals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN)
      sigaddset(&set, signal);
  }
  return set;
}

} // namespace

const sigset_t &interrupts() {
  static const sigset_t set = findInterrupts();
  return set;
}

void holdInterrupts() {
  // The ignored ones are blocked too, and for good. Under nohup, LLVM's handler would otherwise
  // catch a hang-up, delete the outputs and carry on.
  sigset_t all = interrupts();
  for (int signal : stopSignals)
    sigaddset(&all, signal);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  isHolding = true;
}

void allowInterrupts() {
  sigprocmask(SIG_UNBLOCK, &interrupts(), nullptr);
}

void deliverPendingInterrupt() {
  if (isHolding)
    allowInterrupts();
}

} // namespace ferry
