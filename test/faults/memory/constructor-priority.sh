#!/bin/bash
# Constructors take effect in the order of their priorities, whichever files they are in.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >late.c <<'END'
int trace;
__attribute__((constructor(200))) static void second(void) { trace = trace * 10 + 2; }
__attribute__((constructor)) static void third(void) { trace = trace * 10 + 3; }
int main(void) { return trace != 123; }
END

cat >initializer.cpp <<'END'
int trace;
int next = trace + 1;
int main() { return next != 2; }
END

cat >writer.cpp <<'END'
int trace;
struct Setter {
  Setter() { trace = 2; }
} setter;
int main() { return trace != 2; }
END

cat >early.c <<'END'
extern int trace;
__attribute__((constructor(101))) static void first(void) { trace = trace * 10 + 1; }
END

for mode in -fno-lto -flto; do
  for file in late.c initializer.cpp writer.cpp; do
    ferry --target=mipsel-linux-muslsf -O2 $mode $file early.c -o program
    ferry run ./program
  done
done

# An initializer that keeps to its own variable still needs no code.
cat >alone.cpp <<'END'
struct Point {
  int x, y;
  Point(int x, int y) : x(x), y(y) {}
};
Point corner(3, 4);
const Point &other = Point(5, 6);
END
ferry --target=mipsel-linux-muslsf -O2 -S alone.cpp
expect_no_match init_array alone.s
