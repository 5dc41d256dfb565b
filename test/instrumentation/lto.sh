# shellcheck shell=bash
# Link-time optimization inlines across files and archives, and keeps what libraries need.
source "$(dirname "$0")/../lib.sh"

cat >scale.c <<'END'
long long scale(long long value, double factor) { return value / 3 * factor; }
END
echo 'int unused(void) { return 1; }' >unused.c
cat >main.c <<'END'
#include <stdio.h>
long long scale(long long value, double factor);
int main(int count, char **words) { printf("%lld", scale(count * (3LL << 33), 1.5)); }
END
expected=$((3 << 32))
for flag in -flto -flto=thin; do
  cc -O2 "$flag" -fPIC -c scale.c unused.c main.c
  rm -f libscale.a
  ferry ar rcs libscale.a scale.o unused.o
  expect_silent cc -O2 "$flag" main.o -L. -l:libscale.a -Wl,--gc-sections -o program
  expect_equal "$(run ./program)" $expected
  readelf --syms program | expect_no_match ' (scale|unused)$'

  expect_silent cc -O2 "$flag" -shared scale.o -o libscale.so
  expect_silent cc -O2 "$flag" main.o ./libscale.so -o program
  expect_equal "$(run ./program)" $expected
done
