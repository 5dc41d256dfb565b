// An object that has been initialized is destroyed, once, if the destructor of a temporary in its
// initializer throws.
// Targets: main
// Flags: -O2
// Targets: aarch64-linux-musl
// Flags: -O0
#include "check.h"
#include <exception>

static int alive;
static volatile int rounds = 2;

struct Throws {
  ~Throws() noexcept(false) {
    if (!std::uncaught_exceptions())
      throw 1;
  }
};

struct Object {
  Object() { alive++; }
  Object(const Throws &) : Object() {}
  Object(int, const Throws & = Throws()) : Object() {}
  Object(const Throws &, bool fails) {
    if (fails)
      throw 1;
    alive++;
  }
  ~Object() { alive--; }
};

struct Member {
  Object first, second;
  Member() : second(Throws()) {}
};

struct DefaultMember {
  Object member{Throws()};
  DefaultMember() {}
};

// Destroying this base as a complete object would destroy the virtual base twice.
struct Middle : virtual Object {
  Object member;
  Middle(const Throws &) {}
  Middle() : Middle(Throws()) {}
};

struct Derived : Middle {
  Derived() : Middle(Throws()) {}
  Derived(int) : Middle() {}
};

struct VirtualBase : virtual Middle {
  VirtualBase() : Middle(Throws()) {}
};

struct Holder {
  const Object &first, &second;
};

static Object returnsWithDefaultArgument() {
  return Object(1);
}

#define CHECK_UNWINDS(...)                                                                         \
  try {                                                                                            \
    __VA_ARGS__;                                                                                   \
    CHECK(!"threw");                                                                               \
  } catch (int) {                                                                                  \
    CHECK(alive == 0);                                                                             \
  }

int main() {
  CHECK_UNWINDS(Object object{Throws()});
  CHECK_UNWINDS(Object object(1));
  CHECK_UNWINDS(Object array[3] = {{}, Throws()});
  CHECK_UNWINDS(static Object object{Throws()});
  CHECK_UNWINDS(const Object &reference = Throws());
  CHECK_UNWINDS(Holder holder{Throws(), Object()});
  for (int which = 0; which < rounds; which++) {
    CHECK_UNWINDS(Object object(Throws(), which == 1));
    CHECK_UNWINDS(Holder holder = which ? Holder{Throws(), {}} : Holder{{}, Throws()});
  }
  CHECK_UNWINDS(Member());
  CHECK_UNWINDS(DefaultMember());
  CHECK_UNWINDS(Middle());
  CHECK_UNWINDS(Derived());
  CHECK_UNWINDS(Derived(1));
  CHECK_UNWINDS(VirtualBase());
  CHECK_UNWINDS(returnsWithDefaultArgument());
}
