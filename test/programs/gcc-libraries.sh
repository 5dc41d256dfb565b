# shellcheck shell=bash
# The names of GCC's libraries work on a link line.
source "$(dirname "$0")/../lib.sh"

cc -O1 -fstack-protector-all "$HERE/atomics.c" -latomic -lssp -lssp_nonshared -lpthread -lm -o atomics
run ./atomics

cc -fexceptions -funwind-tables -c "$HERE/unwind.c"
cc -nodefaultlibs unwind.o -lgcc_s -lc -o with-gcc_s
run ./with-gcc_s
cc -nodefaultlibs unwind.o -lgcc_eh -lgcc -lc -o with-gcc_eh
run ./with-gcc_eh

# No row divides complex numbers inline.
echo '_Complex double divide(_Complex double a, _Complex double b) { return a / b; }' >divide.c
expect_error 'undefined symbol: __divdc3' cc -nostdlib -Wl,--entry=divide divide.c -o bare
expect_silent cc -nostdlib -Wl,--entry=divide divide.c -lgcc -o bare
