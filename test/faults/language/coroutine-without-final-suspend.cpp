// Destroying an endless coroutine that has thrown does not destroy its locals again.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O0 -std=c++20
// Flags: -O2 -std=c++20
#include "check.h"
#include "counted.h"

#include <coroutine>

struct Generator {
  std::coroutine_handle<> handle;

  struct promise_type {
    Counted counted;
    Generator get_return_object() {
      return {std::coroutine_handle<promise_type>::from_promise(*this)};
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int) { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };
};

static Generator countUpTo(int limit) {
  for (Counted counter;; counter.value++) {
    if (counter.value == limit)
      throw limit;
    co_yield counter.value;
  }
}

static int failures;

// Its frame holds no state once the optimizer has seen that it never suspends.
struct Eager {
  struct promise_type {
    Eager get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { failures++; }
  };
};

[[gnu::noinline]] static Eager failAtOnce() {
  co_await std::suspend_never{};
  throw 1;
}

int main() {
  failAtOnce();
  CHECK(failures == 1);

  volatile int limit = 3;
  Generator generator = countUpTo(limit);
  int resumed = 0;
  try {
    for (;; resumed++)
      generator.handle.resume();
  } catch (int) {
  }
  CHECK(resumed == 3 && generator.handle.done());
  generator.handle.destroy();
  CHECK(Counted::alive == 0);
}
