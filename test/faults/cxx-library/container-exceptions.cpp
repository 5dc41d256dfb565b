// Containers stay valid, and destroy each element once, whichever copy of an element throws.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

#include <iterator>
#include <set>
#include <sstream>
#include <unordered_set>
#include <utility>
#include <vector>

static int living, copiesLeft = -1;

struct Element {
  int value;
  Element(int value) : value(countDown(value)) { ++living; }
  Element(const Element &other) : Element(other.value) {}
  ~Element() { --living; }
  void operator=(const Element &other) { value = countDown(other.value); }
  operator int() const { return value; }

  static int countDown(int value) {
    if (copiesLeft-- == 0)
      throw value;
    return value;
  }
};

using HashSet = std::unordered_set<Element, std::hash<int>>;

template <class Action> static void throwAfter(int copies, Action action) {
  copiesLeft = copies;
  try {
    action();
  } catch (int) {
  }
  copiesLeft = -1;
}

template <class Set> static void checkCopies(int copies) {
  {
    const Set source{11, 12, 13, 14, 15, 16};
    throwAfter(copies, [&] { Set copy(source); });
    for (Set target : {Set{}, Set{1, 2, 3}}) {
      throwAfter(copies, [&] { target = source; });
      CHECK(size_t(std::distance(target.begin(), target.end())) == target.size());
      for (const Element &element : target)
        CHECK(target.count(element) == 1);
    }
  }
  CHECK(std::exchange(living, 0) == 0);
}

static void checkInsertion(int copies) {
  {
    std::vector<Element> elements{1};
    elements.reserve(3);
    std::istringstream text("2 3 4 5");
    using Reader = std::istream_iterator<int>;
    throwAfter(copies, [&] { elements.insert(elements.begin(), Reader(text), Reader()); });
  }
  CHECK(std::exchange(living, 0) == 0);
}

int main() {
  HashSet{1, 2, 3} = {4, 4, 5};
  CHECK(std::exchange(living, 0) == 0);
  for (int copies = 0; copies < 8; ++copies) {
    checkCopies<std::set<Element>>(copies);
    checkCopies<HashSet>(copies);
    checkInsertion(copies);
  }
}
