// A handler matches only a base class that the exception has once.
// Targets: main
// Flags: -O1 -Wno-inaccessible-base
#include "check.h"

struct Base {
  virtual ~Base() {}
};
struct Shares : virtual Base {};
struct Owns : Base {};
struct Both : Shares, Owns {};
// The shared Base comes up again after the second one.
struct Again : Both, virtual Base {};
// Each Base is at the start of its own Owns.
struct Holds : Owns {};
struct Beside : virtual Owns, Holds {};
struct Once : Shares, virtual Base {};

template <class Handler, class Thrown> static bool catches(Thrown thrown) {
  try {
    throw thrown;
  } catch (Handler) {
    return true;
  } catch (...) {
    return false;
  }
}

int main() {
  CHECK(!catches<Base &>(Again()));
  CHECK(!catches<Base *>(static_cast<Again *>(nullptr)));
  CHECK(!catches<Base *>(static_cast<Beside *>(nullptr)));
  CHECK(catches<Base &>(Once()));
  CHECK(catches<Base *>(static_cast<Once *>(nullptr)));
}
