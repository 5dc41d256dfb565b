// A wait for the longest duration lasts until the other thread acts.
// Targets: main
// Flags: -O1 -std=c++20
#include "check.h"

#include <chrono>
#include <condition_variable>
#include <future>
#include <semaphore>
#include <shared_mutex>
#include <thread>

using namespace std::chrono_literals;
constexpr auto forever = std::chrono::seconds::max();

static std::jthread soon(auto action) {
  return std::jthread([=] {
    std::this_thread::sleep_for(50ms);
    action();
  });
}

template <class Condition> static void checkCondition() {
  std::mutex mutex;
  Condition condition;
  bool ready = false;
  const auto signal = [&] {
    std::lock_guard guard(mutex);
    ready = true;
    condition.notify_one();
  };
  std::jthread thread;
  std::unique_lock lock(mutex);
  thread = soon(signal);
  CHECK(condition.wait_for(lock, forever) == std::cv_status::no_timeout);
  lock.unlock();
  thread.join();
  lock.lock();
  ready = false;
  CHECK(!condition.wait_for(lock, 1ms, [&] { return ready; }));
  thread = soon(signal);
  CHECK(condition.wait_for(lock, forever, [&] { return ready; }));
}

template <class Mutex> static void checkMutex() {
  Mutex mutex;
  std::unique_lock lock(mutex);
  std::jthread thread([&] { CHECK(std::unique_lock(mutex, forever).owns_lock()); });
  std::this_thread::sleep_for(50ms);
  lock.unlock();
}

int main() {
  checkCondition<std::condition_variable>();
  checkCondition<std::condition_variable_any>();
  checkMutex<std::timed_mutex>();
  checkMutex<std::recursive_timed_mutex>();
  checkMutex<std::shared_timed_mutex>();
  std::promise<void> promise;
  std::binary_semaphore semaphore(0);
  const auto future = promise.get_future();
  auto thread = soon([&] { promise.set_value(); });
  CHECK(future.wait_for(forever) == std::future_status::ready);
  thread = soon([&] { semaphore.release(); });
  CHECK(semaphore.try_acquire_for(forever));
}
