# shellcheck shell=bash
# Programs are dynamic unless asked, and run on Debian's own libraries too.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

cat >divide.c <<'END'
#include <stdio.h>
int main(int count, char **words) { printf("%lld", 0x7000000000LL / (count + 6)); }
END
quotient=$((0x1000000000))
expect_silent cc divide.c -o dynamic
expect_equal "$(run ./dynamic)" $quotient
expect_equal "$(run --sysroot "/usr/$TARGET" ./dynamic)" $quotient
needed_by dynamic | expect_match '^libc\.so\.6( ld[^ ]*)?$'
expect_equal "$(ferry inspect --json dynamic | jq -r '.target + " " + .oldestGlibc')" "$TARGET 2.34"
readelf --dynamic dynamic | expect_no_match TEXTREL

printf '#include <stdlib.h>\nint main(void) { return arc4random_uniform(1); }\n' >newer.c
cc newer.c -o newer
ferry inspect newer | expect_match '^glibc +2\.36 or later'

expect_silent cc -static divide.c -o static
expect_equal "$(loader_of static)" ""
expect_equal "$(run ./static)" $quotient

# Debian's copies of all these files are installed, at the paths that its linker scripts name.
cc divide.c -Wl,--trace -MD -MF headers -lm -lstdc++ -lgcc_s -latomic >inputs
tr ' ' '\n' <headers | cat - inputs | { grep -vF -e "$TREE" -e "$TMPDIR" || true; } | expect_no_match ^/

expect_error 'the C\+\+ library of .* is libstdc\+\+' cxx -stdlib=libc++ -x c divide.c
