// An array new initializes every element that its braces leave out.
// Targets: main
// Flags: -O1
#include "check.h"
#include "counted.h"

struct Cell {
  int weight = 7;
};

int main() {
  volatile int rows = 3;
  Cell(*grid)[4] = new Cell[rows][4]{{{1}}};
  for (int i = 1; i < rows * 4; i++)
    CHECK(grid[i / 4][i % 4].weight == 7);
  delete[] grid;

  struct WithTemporary {
    struct Converted {
      Converted(const Counted & = Counted()) {}
    } member;
  };
  WithTemporary *list = new WithTemporary[rows]{};
  CHECK(Counted::alive == 0);
  delete[] list;
}
