// A virtual base is public if any path to it is, and so are its own public bases.
// Targets: main
// Flags: -O0
// Flags: -O2
#include "check.h"

struct Root {
  virtual ~Root() {}
};
struct Shared : Root {};
struct Hides : private virtual Shared {};
struct Shows : virtual Shared {};
struct Open : Hides, Shows {};
struct Final final : Hides, Shows {};
struct Closed final : Hides, private Shows {
  Shows *shows() { return this; }
};

template <class Derived> [[gnu::noinline]] static Derived *down(Shows *shows) {
  Root *volatile root = shows;
  return dynamic_cast<Derived *>(root);
}

int main() {
  Open open;
  Final final;
  Closed closed;
  CHECK(down<Open>(&open) == &open);
  CHECK(down<Final>(&final) == &final);
  CHECK(!down<Final>(&open));
  CHECK(!down<Closed>(closed.shows()));
}
