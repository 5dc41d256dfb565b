// exit destroys the thread's objects before any static one, even one that was constructed later.
// Targets: main aarch64-linux-gnu
// Flags: -O1
// Flags: -O1 -pie
#include <cstdlib>

static bool threadIsGone;

struct OfThread {
  ~OfThread() { threadIsGone = true; }
};

struct OfProgram {
  ~OfProgram() { std::_Exit(threadIsGone ? 0 : 1); }
};

int main() {
  thread_local OfThread first;
  static OfProgram second;
  return 2;
}
