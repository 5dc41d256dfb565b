// An elidable coroutine frees only frames that it allocated, and allocates none if its caller
// destroys it.
// Targets: main
// Flags: -O2 -std=c++20
#include "check.h"
#include <coroutine>
#include <type_traits>

int allocations, releases, steps;

template <bool destroysItself> struct [[clang::coro_await_elidable]] Job {
  struct promise_type {
    static void *operator new(size_t size) {
      allocations++;
      return malloc(size);
    }
    static void operator delete(void *) { releases++; }
    Job get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::conditional_t<destroysItself, std::suspend_never, std::suspend_always>
    final_suspend() noexcept {
      return {};
    }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;

  bool await_ready() { return false; }
  bool await_suspend(std::coroutine_handle<>) {
    handle.resume();
    return false;
  }
  void await_resume() {
    if (!destroysItself)
      handle.destroy();
  }
};

template <bool destroysItself> Job<destroysItself> inner() {
  steps++;
  co_return;
}

template <bool destroysItself> Job<true> outer() {
  co_await inner<destroysItself>();
}

int main() {
  outer<false>().handle.resume();
  CHECK(allocations == 1 && releases == 1);
  outer<true>().handle.resume();
  CHECK(allocations == releases && steps == 2);
}
