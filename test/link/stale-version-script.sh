# shellcheck shell=bash
# A version script may name a symbol that no longer exists, unless the user asks for that check.
source "$(dirname "$0")/../lib.sh"

echo 'int kept(void) { return 7; } int internal(void) { return 8; }' >library.c
echo 'V1 { global: kept; gone; local: *; };' >versions.map
echo 'int kept(void); int main(void) { return kept(); }' >main.c
expect_silent cc -shared -fPIC library.c -Wl,--version-script=versions.map -o library.so
readelf --dyn-syms library.so >symbols
expect_match 'kept@@V1' symbols
expect_no_match 'internal|gone' symbols
cc main.c ./library.so -o main
expect_status 7 run ./main
expect_error "'gone' failed" cc -shared -fPIC library.c \
  -Wl,--version-script=versions.map,--no-undefined-version
