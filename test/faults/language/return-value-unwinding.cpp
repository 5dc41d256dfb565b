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

// Nothing here destroys one of these, so no file defines their destructor.
struct Holder {
  Counted member;
};

static Holder neverDestroyed() {
  Commit commit;
  return {};
}

int main() {
  for (auto function :
       (Counted(*[])()){afterLocal, afterTemporary, namedInside, namedOutside, neverReturning}) {
    try {
      function();
      CHECK(false);
    } catch (int) {
    }
    CHECK(Counted::alive == 0);
  }
  CHECK(retrying().value == 2);
  CHECK(Counted::alive == 0);
  // A call would count as a use of the destructor.
  Holder (*volatile linked)() = neverDestroyed;
  CHECK(linked);
}
