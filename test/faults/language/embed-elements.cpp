// Every byte of an #embed is an initializer of its own. The bytes here are the opening `// E`.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++20 -w -Wno-c++11-narrowing
#include "check.h"

struct Arguments {
  int count, last;
  template <class... Bytes> Arguments(Bytes... bytes) : count(sizeof...(bytes)) {
    ((last = bytes), ...);
  }
};

struct Doubled {
  int value;
  Doubled(int byte) : value(2 * byte) {}
};

struct Pair {
  long first, second;
};

template <int> static Pair inTemplate() {
  Pair pair = {
#embed __FILE__ limit(2)
  };
  return pair;
}

static int patched[] = {
#embed __FILE__ limit(4)
    , [1] = 7};

int main() {
  Arguments arguments{
#embed __FILE__ limit(4)
  };
  CHECK(arguments.count == 4 && arguments.last == 'E');

  Doubled doubled[] = {
#embed __FILE__ limit(4)
  };
  CHECK(sizeof doubled == 4 * sizeof(Doubled) && doubled[3].value == 2 * 'E');

  long *allocated = new long[6]{
      1,
#embed __FILE__ limit(4)
  };
  CHECK(allocated[1] == '/' && allocated[4] == 'E' && allocated[5] == 0);
  delete[] allocated;

  CHECK(inTemplate<0>().first == '/' && inTemplate<0>().second == '/');
  CHECK(sizeof patched == 4 * sizeof(int) && patched[1] == 7 && patched[3] == 'E');

  static bool flags[] = {
#embed __FILE__ limit(4)
  };
  CHECK(*reinterpret_cast<volatile char *>(&flags[3]) == 1);
}
