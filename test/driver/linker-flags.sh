#!/usr/bin/env bash
# The linker takes GNU ld's flags.
source "$(dirname "$0")/../lib.sh"

cat >wrapped.c <<'END'
#include <stdlib.h>
extern char defined_here[];
int __wrap_atoi(const char *text) { return 40; }
int main(int count, char **words) { return atoi(words[0]) + (int)(long)defined_here; }
END
expect_silent cc wrapped.c -o wrapped -Wl,-Map,wrapped.map -Wl,--wrap=atoi \
  -Wl,--defsym=defined_here=2 -Wl,--no-warn-rwx-segments -Xlinker --gc-sections
expect_status 42 run ./wrapped
expect_match '__wrap_atoi' wrapped.map

write_hello
cc hello.c -Wl,--print-memory-usage | expect_match 'Memory region'
if [[ $TARGET == aarch64* ]]; then cc hello.c -Wl,--fix-cortex-a53-843419; fi

cc -c hello.c
ferry ld -r hello.o -o partial.o
cc partial.o -o hello
expect_equal "$(run ./hello)" hello
readelf --program-headers hello | expect_no_match INTERP
