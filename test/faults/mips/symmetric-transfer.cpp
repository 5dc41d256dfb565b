// A coroutine that names the next one to run jumps to it, and so uses no stack.
// Targets: mipsel-linux-muslsf mips64el-linux-gnuabi64
// Flags: -O0 -std=c++20
// Flags: -O2 -std=c++20
#include "check.h"
#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};

struct SwitchTo : std::suspend_always {
  std::coroutine_handle<> other;
  std::coroutine_handle<> await_suspend(std::coroutine_handle<>) { return other; }
};

enum { Turns = 1000000 };
static int turns;
static Task players[2];

static Task play(int other) {
  while (++turns < Turns)
    co_await SwitchTo{{}, players[other].handle};
}

int main() {
  players[0] = play(1);
  players[1] = play(0);
  players[0].handle.resume();
  CHECK(turns == Turns);
}
