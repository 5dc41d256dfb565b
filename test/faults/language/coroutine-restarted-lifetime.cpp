// A loop's variable survives a suspension that only a later iteration makes.
// Targets: main
// Flags: -O2 -std=c++20
#include "check.h"

#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};

static volatile int position = 2;
static int sum;

__attribute__((noinline)) void fill(int *cells, int first) noexcept {
  for (int i = 0; i < 8; ++i)
    cells[i] = first + i;
}

__attribute__((noinline)) Task addTwice() {
  for (int round = 0; round < 2; ++round) {
    int cells[8];
    fill(cells, round * 1000);
    if (round)
      co_await std::suspend_always();
    sum += cells[position];
  }
}

int main() {
  addTwice().handle.resume();
  CHECK(sum == 1004);
}
