# shellcheck shell=bash
# An object with only GCC's LTO bytecode is refused; one that has machine code too is used.
source "$(dirname "$0")/../lib.sh"

echo '__attribute__((weak)) int answer(void) { return 0; } int main(void) { return answer(); }' >main.c
echo 'int answer(void) { return 42; }' >answer.c

"$TARGET-gcc" -flto -c answer.c
expect_error "answer.o: holds GCC's LTO bytecode" cc main.c answer.o
expect_absent a.out

"$TARGET-gcc" -flto -ffat-lto-objects -c answer.c
cc main.c answer.o
expect_status 42 run ./a.out
