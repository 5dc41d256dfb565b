// The result of get_return_object() is destroyed once it has been converted, and the converted
// value does not depend on the coroutine's frame.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O0 -std=c++20
// Flags: -O2 -std=c++20
#include "check.h"
#include "counted.h"

#include <coroutine>
#include <initializer_list>

struct Ticket {
  std::coroutine_handle<> handle;
  Counted counted{7};
};

struct Task {
  int value;
  __attribute__((noinline)) Task(Ticket &&ticket) : value(ticket.counted.value) {
    latest = ticket.handle;
    // The optimizer must keep this object in memory.
    asm volatile("" : : "r"(this) : "memory");
  }
  static inline std::coroutine_handle<> latest;

  struct promise_type {
    Ticket get_return_object() {
      return {std::coroutine_handle<promise_type>::from_promise(*this)};
    }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }

    static void *operator new(size_t size) { return malloc(size); }
    // Leaves the frame readable, and wrong.
    static void operator delete(void *frame, size_t size) {
      memset(frame, 0x55, size);
      asm volatile("" : : "r"(frame) : "memory");
    }
  };
};

struct Cancel : std::suspend_always {
  void await_suspend(std::coroutine_handle<> handle) { handle.destroy(); }
};

enum Ending { Finishes, Suspends, Cancels, Throws };

__attribute__((noinline)) static Task start(Ending ending) {
  if (ending == Suspends)
    co_await std::suspend_always();
  if (ending == Cancels)
    co_await Cancel();
  if (ending == Throws)
    throw 1;
}

int main() {
  for (volatile Ending ending : {Finishes, Cancels, Suspends}) {
    CHECK(start(ending).value == 7);
    CHECK(Counted::alive == 0);
  }
  Task::latest.resume();
  CHECK(Counted::alive == 0);
  try {
    start(Throws);
  } catch (int) {
  }
  CHECK(Counted::alive == 0);
}
