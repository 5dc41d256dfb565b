#!/bin/bash
# An alias names the weak variable beside it, also when another file overrides that.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
__attribute__((weak)) int speed = 1;
extern int defaultSpeed __attribute__((alias("speed")));
int main(void) { return speed != 2 || defaultSpeed != 1; }
END
echo 'int speed = 2;' >board.c

for mode in -fno-lto -flto -flto=thin; do
  ferry --target=mipsel-linux-muslsf -O2 $mode main.c board.c -o program
  ferry run ./program
done
