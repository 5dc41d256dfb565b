#!/bin/bash
# With -pg, gprof learns who called whom and how often, and arguments survive the profiler's hook.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
volatile int total;
__attribute__((noinline)) void leaf(int a, int b, int c, int d, int e) { total += a + b + c + d + e; }
__attribute__((noinline)) void branch(int n) {
  while (n--)
    leaf(1, 2, 3, 4, n);
}
int main(void) {
  branch(30);
  branch(7);
  return total != 826;
}
END

for flags in '-O0 -marm -static' '-O2 -marm' '-O0 -mthumb' '-O2 -mthumb -static'; do
  read -ra words <<<"$flags"
  rm -f gmon.out
  ferry --target=arm-linux-gnueabihf -pg "${words[@]}" main.c -o main
  ferry run ./main
  arm-linux-gnueabihf-gprof --brief --graph main gmon.out >graph.txt
  expect_match ' 37/37 +branch ' graph.txt
  expect_match ' 2/2 +main ' graph.txt
done
