// If a destructor throws during a return, the value being returned is destroyed, once.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O1
#include "check.h"
#include "counted.h"

struct Commit {
  bool fails = true;
  ~Commit() noexcept(false) {
    if (fails)
      throw 1;
  }
};

static Counted afterLocal() {
  Commit quiet{false}, failing, alsoQuiet{false};
  return Counted();
}

static Counted afterTemporary() {
  return Counted(Commit().fails);
}

static Counted namedInside() {
  Commit commit;
  Counted result;
  return result;
}

static Counted namedOutside() {
  Counted result;
  Commit commit;
  return result;
}

static Counted neverReturning() {
  Commit quiet{false};
  throw 1;
}

static Counted retrying() {
  Commit quiet{false};
  try {
    Commit commit;
    return Counted(1);
  } catch (int) {
    CHECK(Counted::alive == 0);
  }
  return Counted(2);
}

// Nothing else destroys one of these, so only the return gets their destructor defined.
template <int> struct Holder {
  Counted member;
  Holder() {}
  Holder(const Commit &) {}
};

template <int index> Holder<index> holderAfterLocal() {
  Commit commit;
  return {};
}

static Holder<1> holderAfterTemporary() {
  return Commit();
}

// A call with the true type would use the destructor. A Holder is returned just as a Counted is.
template <class Result> void checkUnwinds(Result (*function)()) {
  Counted (*volatile erased)() = reinterpret_cast<Counted (*)()>(function);
  try {
    erased();
    CHECK(false);
  } catch (int) {
  }
  CHECK(Counted::alive == 0);
}

int main() {
  for (auto function :
       (Counted(*[])()){afterLocal, afterTemporary, namedInside, namedOutside, neverReturning})
    checkUnwinds(function);
  CHECK(retrying().value == 2);
  CHECK(Counted::alive == 0);
  checkUnwinds(holderAfterLocal<0>);
  checkUnwinds(holderAfterTemporary);
  checkUnwinds(+[]() -> Holder<2> { return Commit(); });
}
