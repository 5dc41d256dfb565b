// Uses each part of the C++ runtime. It prints a word for each static object's end.

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <thread>
#include <typeinfo>
#include <vector>
#ifdef _LIBCPP_VERSION // GCC 12's library lacks it.
#include <format>
#endif

#include "../programs/check.h"

namespace {

struct Announcer {
  const char *word;
  ~Announcer() { std::cout << word << ' '; }
};

Announcer first{"first"};
Announcer second{"second"};

struct Shape {
  virtual ~Shape() = default;
};
struct Named {
  virtual ~Named() = default;
  int letters = 6;
};
struct Square : Shape, virtual Named {};

template <class Error> bool throws(auto action) {
  try {
    action();
  } catch (const Error &) {
    return true;
  }
  return false;
}

void checkTypes() {
  Square square;
  Shape plain;
  Shape *volatile shape = &square;
  CHECK(dynamic_cast<Named *>(shape)->letters == 6);
  Shape &seen = *shape;
  CHECK(typeid(seen) == typeid(Square));
  shape = &plain;
  CHECK(throws<std::bad_cast>([&] { (void)dynamic_cast<Square &>(*shape); }));
}

[[gnu::noinline]] void throwWithRegistersInUse() {
  double first = std::stod("0.1"), second = std::stod("0.3");
  if (std::stod("0.7") > first * second)
    throw Square();
}

void checkExceptions() {
  struct Witness {
    int &inFlight;
    ~Witness() { inFlight = std::uncaught_exceptions(); }
  };
  int inFlight = 0;
  // Held in callee-saved registers, which unwinding has to restore.
  double kept = std::stod("2.7"), alsoKept = std::stod("5.9");
  CHECK(throws<Named>([&] {
    Witness witness{inFlight};
    throwWithRegistersInUse();
  }));
  CHECK(inFlight == 1 && kept == 2.7 && alsoKept == 5.9);
  CHECK(throws<std::out_of_range>([] { (void)std::vector<int>().at(1); }));
  CHECK(throws<std::bad_alloc>(
      [] { void *volatile all [[maybe_unused]] = operator new(SIZE_MAX - 99); }));
}

void checkThreads() {
  auto failing = std::async(std::launch::async, [] { throw std::range_error("far"); });
  CHECK(throws<std::range_error>([&] { failing.get(); }));

  std::atomic<long long> total = 1LL << 32;
  std::atomic<int> go = 0;
  std::vector<std::thread> threads;
  for (int i = 0; i < 3; ++i)
    threads.emplace_back([&] {
      go.wait(0);
      for (int step = 0; step < 1000; ++step)
        ++total;
    });
  go = 1;
  go.notify_all();
  for (std::thread &thread : threads)
    thread.join();
  CHECK(total == (1LL << 32) + 3000);

  std::thread([] { thread_local Announcer local{"thread"}; }).join();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  CHECK(!std::condition_variable().wait_for(lock, std::chrono::milliseconds(2),
                                            [] { return false; }));
}

void checkText() {
  std::stringstream stream;
  stream << std::hex << 255 << ' ' << std::setprecision(3) << 3.14159;
  CHECK(stream.str() == "ff 3.14");
  int whole = 0;
  double real = 0;
  CHECK(stream >> whole >> real && whole == 255 && real == 3.14);
#ifdef _LIBCPP_VERSION
  CHECK(std::format("{:>4}|{:.2f}|{}|{:#x}", "é", 2.0 / 3, 0.1, 1LL << 40) ==
        "   é|0.67|0.1|0x10000000000");
#endif
}

void checkFiles() {
  namespace fs = std::filesystem;
  fs::create_directories("a/b");
  std::ofstream("a/b/text") << "12345";
  fs::copy_file("a/b/text", "a/copy");
  CHECK(fs::file_size("a/copy") == 5);
  CHECK(fs::file_time_type::clock::now() - fs::last_write_time("a/copy") < std::chrono::hours(1));
  CHECK(throws<fs::filesystem_error>([] { (void)fs::file_size("missing"); }));
  CHECK(fs::remove("a/copy") && fs::remove("a/b/text") && fs::remove("a/b") && fs::remove("a"));
}

} // namespace

int main() {
  static Announcer third{"third"};
  checkTypes();
  checkExceptions();
  checkThreads();
  checkText();
  checkFiles();
}
