// A coroutine whose frame moves to its caller's stack can be resumed through a stored handle.
// Targets: main
// Flags: -O2 -std=c++20
#include "check.h"
#include <coroutine>

struct Task {
  struct promise_type {
    int result = 0;
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_value(int value) { result = value; }
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};

Task twice(int number) {
  co_return 2 * number;
}

std::coroutine_handle<> ready;

__attribute__((noinline)) void schedule() noexcept {
  ready.resume();
}

__attribute__((noinline)) int compute(int number) {
  auto handle = twice(number).handle;
  ready = handle;
  schedule();
  int result = handle.promise().result;
  handle.destroy();
  return result;
}

int main(int count, char **) {
  CHECK(compute(count + 2) == 6);
}
