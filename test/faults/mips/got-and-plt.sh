#!/bin/bash
# A function that has both a PLT entry and a GOT entry is the same function through either.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >digits.c <<'END'
int one(void) { return 1; }
int two(void) { return 2; }
int three(void) { return 3; }
int four(void) { return 4; }
END
cat >got.c <<'END'
int one(void), two(void), three(void), four(void);
int through_got(void) { return four() * 1000 + two() * 100 + one() * 10 + three(); }
END
cat >plt.c <<'END'
int one(void), two(void), three(void), through_got(void);
int main(void) { return one() != 1 || two() != 2 || three() != 3 || through_got() != 4213; }
END
for target in mips-linux-musl mipsel-linux-gnu; do
  ferry --target=$target -O2 -fPIC -shared digits.c -o libdigits.so
  ferry --target=$target -O2 -fPIC -c got.c
  ferry --target=$target -O2 -fno-pic -no-pie plt.c got.o -L. -ldigits -o main
  ferry run ./main
done
