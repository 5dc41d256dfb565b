// A timed wait for a semaphore sleeps.
// Targets: main
// Flags: -O1 -std=c++20
#include "check.h"

#include <chrono>
#include <ctime>
#include <semaphore>

int main() {
  using namespace std::chrono_literals;
  std::binary_semaphore semaphore(0);
  // The first wait does any slow work, such as the emulator's.
  CHECK(!semaphore.try_acquire_for(10ms));
  const std::clock_t start = std::clock();
  CHECK(!semaphore.try_acquire_for(900ms));
  CHECK(std::clock() - start < CLOCKS_PER_SEC / 50);
}
