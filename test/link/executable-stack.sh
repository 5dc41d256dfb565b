# shellcheck shell=bash
# The stack is executable if an object asks, as with GNU ld, unless a flag decides.
source "$(dirname "$0")/../lib.sh"

stack_of() { readelf --wide --program-headers "$1" | awk '$1 == "GNU_STACK" { print $7 }'; }

write_hello
cc hello.c -o by-ferry
"$TARGET-gcc" hello.c -o by-gcc
expect_equal "$(stack_of by-ferry)" "$(stack_of by-gcc)"

# GCC builds a trampoline on the stack for this.
cat >nested.c <<'END'
int main(int count, char **words) {
  int add(int more) { return count + more; }
  int (*volatile call)(int) = add;
  return call(41);
}
END
"$TARGET-gcc" -c nested.c
cc nested.o -o nested 2>warnings
expect_equal "$(stack_of nested)" RWE
expect_status 42 run ./nested
[[ $TARGET == mips* ]] || expect_match 'nested.o: requires an executable stack' warnings

expect_silent cc nested.o -Wl,-z,noexecstack -o refused
expect_equal "$(stack_of refused)" RW
