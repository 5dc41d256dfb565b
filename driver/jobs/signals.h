#pragma once

#include <csignal>

namespace ferry {

/// The signals that ask ferry to stop, less any that it was started with orders to ignore.
const sigset_t &interrupts();

/// Keeps interrupts pending, for as long as there are files or children to clean up after.
void holdInterrupts();
void allowInterrupts();

/// Ends the process by the interrupt that is pending, if there is one.
void deliverPendingInterrupt();

} // namespace ferry
