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

// The elements of an array share one initializer unless they need temporaries of their own.
struct Shared {
  const int &constant = 3;
};

struct Computed {
  int value = [] {
    const Counted &local = Counted(7);
    return local.value;
  }();
};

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
  {
    static Shared many[100000]{};
    Shared few[3]{};
    CHECK(many[99999].constant == 3 && few[0].constant == 3 && few[2].constant == 3);
    volatile int count = 3;
    Computed *computed = new Computed[count]{};
    CHECK(computed[2].value == 7);
    delete[] computed;
  }
  CHECK(View{1}.target.value == 5);
  CHECK(Counted::alive == 0);
}
