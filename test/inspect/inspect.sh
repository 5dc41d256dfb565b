# shellcheck shell=bash
# shellcheck source=test/lib.sh
source "$(dirname "$0")/../lib.sh"

# expect_fields FILE FILTER JSON: jq's FILTER makes JSON of the file's description.
expect_fields() { expect_equal "$(ferry inspect "$1" --json | jq -c "$2")" "$3"; }

# freestanding TRIPLE FLAG...: compiles and links with none of the target's files, built or not.
freestanding() { ferry --target="$1" --sysroot=. -resource-dir=. -nostdlib -O1 "${@:2}"; }

# with_glibc TRIPLE OUTPUT FLAG...: a program that needs symbols of glibc 2.4, 2.9 and 2.28.
with_glibc() {
  echo 'void old(void) {} void newer(void) {} void newest(void) {} void unused(void) {}' >libc.c
  echo 'GLIBC_2.4 { old; }; GLIBC_2.9 { newer; }; GLIBC_2.28 { newest; }; GLIBC_2.34 { unused; };' \
    >libc.map
  echo 'void old(void), newer(void), newest(void); void _start(void) { newest(); old(); newer(); }' \
    >user.c
  freestanding "$1" -shared -fPIC libc.c -Wl,--version-script=libc.map,-soname=libc.so.6 -o libc.so.6
  freestanding "$1" user.c libc.so.6 -Wl,-e,_start,--dynamic-linker=/lib/ld.so.1 -o "$2" "${@:3}"
}
