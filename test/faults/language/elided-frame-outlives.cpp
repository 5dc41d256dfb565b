// A coroutine that its creator destroys only if nothing is thrown has a frame of its own.
// Targets: aarch64-linux-musl
// Flags: -O2 -std=c++20
#include "check.h"

#include <coroutine>

struct Promise;
struct Job : std::coroutine_handle<Promise> {
  using promise_type = Promise;
};

struct Promise {
  int result;
  Job get_return_object() { return {Job::from_promise(*this)}; }
  std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void return_value(int value) { result = value; }
  void unhandled_exception() {}
};

static Job echo(int value) {
  co_return value;
}

Job queued;
static volatile bool fails = true;

__attribute__((noinline)) void mayFail() {
  if (fails)
    throw 1;
}

__attribute__((noinline)) void queueOnFailure() {
  Job job = echo(7);
  queued = job;
  mayFail();
  job.destroy();
}

__attribute__((noinline)) int finish(Job job) {
  volatile char scratch[1024];
  for (auto &byte : scratch)
    byte = 0;
  job.resume();
  return job.promise().result;
}

int main() {
  try {
    queueOnFailure();
  } catch (int) {
    CHECK(finish(queued) == 7);
  }
}
