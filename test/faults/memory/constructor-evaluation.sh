#!/bin/bash
# Constructors that the optimizer runs ahead of time do what they would have done at run time.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >by-value.c <<'END'
struct Table { int cells[32]; } table = {{5}};
int result;
__attribute__((noinline)) int bump(struct Table copy) { return ++copy.cells[0]; }
__attribute__((constructor)) void start(void) { result = bump(table); }
int main(void) { return result != 6 || table.cells[0] != 5; }
END

cat >weak-alias.c <<'END'
int speed;
int defaultSpeed(void) { return 1; }
int boardSpeed(void) __attribute__((weak, alias("defaultSpeed")));
__attribute__((constructor)) void start(void) { speed = boardSpeed(); }
int main(void) { return speed != 2; }
END
echo 'int boardSpeed(void) { return 2; }' >board.c

cat >across-members.c <<'END'
unsigned words[2], middle;
__attribute__((noinline)) unsigned at(const char *bytes) {
  unsigned word;
  __builtin_memcpy(&word, bytes, sizeof word);
  return word;
}
__attribute__((constructor)) void start(void) {
  words[0] = words[1] = 0x77777777;
  middle = at((char *)words + 2);
}
int main(void) { return middle != 0x77777777; }
END

for program in by-value weak-alias across-members; do
  ferry --target=mipsel-linux-muslsf -O2 $program.c board.c -o $program
  ferry run ./$program
done
