#!/bin/bash
# Constructors that the optimizer runs ahead of time do what they would have done at run time.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >by-value.cpp <<'END'
struct Table { int cells[32]; } table;
__attribute__((noinline)) int bump(struct Table copy) { return ++copy.cells[0]; }
int result = (table.cells[0] = 5, bump(table));
int main(void) { return result != 6 || table.cells[0] != 5; }
END

cat >changed-original.cpp <<'END'
struct Table { int cells[32]; } table;
__attribute__((noinline)) int replace(struct Table copy) {
  table.cells[0] = 9;
  return copy.cells[0];
}
int result = (table.cells[0] = 5, replace(table));
int main(void) { return result != 5; }
END

cat >weak-alias.cpp <<'END'
extern "C" int defaultSpeed(void) { return 1; }
extern "C" int boardSpeed(void) __attribute__((weak, alias("defaultSpeed")));
int speed = boardSpeed();
int main(void) { return speed != 2; }
END
echo 'extern "C" int boardSpeed(void) { return 2; }' >board.cpp

cat >across-members.cpp <<'END'
unsigned words[2];
__attribute__((noinline)) unsigned at(const char *bytes) {
  unsigned word;
  __builtin_memcpy(&word, bytes, sizeof word);
  return word;
}
static unsigned start(void) {
  words[0] = words[1] = 0x77777777;
  return at((char *)words + 2);
}
unsigned middle = start();
int main(void) { return middle != 0x77777777; }
END

for program in by-value changed-original weak-alias across-members; do
  for target in mipsel-linux-muslsf armv7-linux-musleabihf; do
    ferry --target=$target -O2 $program.cpp board.cpp -o $program
    ferry run ./$program
  done
done
