// The result of get_return_object() can be converted after await_suspend has destroyed the frame,
// even if it is simple enough to be kept in registers.
// Targets: main
// Flags: -std=c++20 -O2
#include "check.h"
#include <coroutine>

static volatile int source = 7;

struct Pending {
  int first, second;
};

struct Result {
  int sum;
  [[gnu::noinline]] Result(Pending pending) : sum(pending.first + pending.second) {}

  struct promise_type {
    [[gnu::noinline]] static void *operator new(size_t size) { return malloc(size); }
    // The frame is left allocated, so that a late read reliably finds this pattern.
    [[gnu::noinline]] static void operator delete(void *frame, size_t size) {
      memset(frame, 0x55, size);
    }
    Pending get_return_object() { return {source, source * 3}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

struct Abandon : std::suspend_always {
  [[gnu::noinline]] void await_suspend(std::coroutine_handle<> handle) { handle.destroy(); }
};

[[gnu::noinline]] Result run(bool abandon) {
  if (abandon)
    co_await Abandon{};
}

int main() {
  CHECK(run(false).sum == 28);
  CHECK(run(true).sum == 28);
}
