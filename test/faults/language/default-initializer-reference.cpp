// A temporary that a default member initializer binds to a reference lives as long as the
// aggregate.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++20
#include "check.h"
#include "counted.h"

struct View {
  int tag;
  const Counted &target = Counted(5);
};

struct Outer {
  int tag;
  View view{1};
};

static const View global{1};

int main() {
  CHECK(Counted::alive == 1 && global.target.value == 5);
  Counted::alive = 0;
  {
    View view{Counted(1).value};
    CHECK(Counted::alive == 1 && view.target.value == 5);
  }
  CHECK(Counted::alive == 0);
  {
    Outer outer{Counted(1).value};
    CHECK(Counted::alive == 1 && outer.view.target.value == 5);
  }
  CHECK(Counted::alive == 0);
  {
    View views[3] = {{1}};
    CHECK(Counted::alive == 3 && &views[1].target != &views[2].target);
  }
  CHECK(Counted::alive == 0);
  CHECK(View{1}.target.value == 5);
  CHECK(Counted::alive == 0);
}
