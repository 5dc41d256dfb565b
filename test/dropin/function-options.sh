# shellcheck shell=bash
# GCC's options for single functions are carried out, or refused by name.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl

# changes OPTION PATTERN FUNCTION FLAG...: PATTERN is in the assembly only without OPTION.
changes() {
  local flags=(-O2 -Wall -Werror -S -o - "${@:4}")
  echo "$3" >plain.c
  cc "${flags[@]}" plain.c | expect_match "$2"
  echo "__attribute__((optimize(\"$1\"))) $3" >attribute.c
  cc "${flags[@]}" attribute.c | expect_no_match "$2"
  printf '#pragma GCC optimize ("-f%s")\n%s\n' "$1" "$3" >pragma.c
  cc "${flags[@]}" pragma.c | expect_no_match "$2"
  cc -E pragma.c -o pragma.i
  cc "${flags[@]}" pragma.i | expect_no_match "$2"
  printf '#pragma GCC push_options\n#pragma GCC optimize "%s"\n#pragma GCC pop_options\n%s\n' \
    "$1" "$3" >popped.c
  cc "${flags[@]}" popped.c | expect_match "$2"
}
changes no-tree-loop-distribute-patterns memset 'void f(char *p, long n) { while (n--) *p++ = 0; }'
cc -O2 -S -xc - -o - <<'END' | expect_no_match memset
static inline void clear(char *p, long n) { while (n--) *p++ = 0; }
__attribute__((optimize("no-tree-loop-distribute-patterns"))) void f(char *p, long n) { clear(p, n); }
END
changes wrapv 'mov.w0, #1' 'int f(int x) { return x + 1 > x; }'
changes no-strict-aliasing 'mov.w0, #1' 'int f(int *i, float *x) { *i = 1; *x = 0; return *i; }'
changes no-delete-null-pointer-checks 'mov.w0, #1' 'int f(int *p) { *p = 0; return p != 0; }'
changes no-stack-protector stack_chk 'void f(void) {}' -fstack-protector-all
changes no-optimize-sibling-calls 'br.x' 'void f(void (*g)(void)) { g(); }'
changes no-fast-math 'movi.d0' 'double f(double x, double y) { return x + y - x - y; }' -ffast-math
changes no-finite-math-only 'w0, wzr' 'int f(double x) { return x != x; }' -ffast-math
changes no-tree-vectorize 'v0\.' 'void f(int *p) { for (int i = 0; i < 999; ++i) p[i] *= 3; }'
for mode in on fast; do
  changes fp-contract=off fmadd 'float f(float a, float b) { return a * a + b; }' -ffp-contract=$mode
done

# A delay loop stays, however the level is spelled and wherever the function comes from.
cat >delay.cpp <<'END'
#define DELAY { for (int i = 0; i < 12345; ++i); }
void declared() __attribute__((optimize("unroll-loops", "-O0")));
void declared() DELAY
[[gnu::optimize(0)]] void numbered() DELAY
#pragma GCC optimize("O0,no-wrapv")
template <class T> void generic() DELAY
__attribute__((optimize("O2"))) void overruled() DELAY
#pragma GCC reset_options
void quick() DELAY
template void generic<int>();
END
ferry c++ --target=$TARGET -O2 -Werror -S delay.cpp
expect_equal "$(awk '/^_Z/ { name = $1 } /#1234[45]/ { print name }' delay.s | xargs)" \
  '_Z8declaredv: _Z8numberedv: _Z7genericIiEvv:'

# refused PATTERN SOURCE
refused() { expect_error "$1" cc -xc -c - -o refused.o <<<"$2"; }
refused "option 'short-enums' of 'optimize'" '__attribute__((optimize("short-enums"))) void f(void) {}'
refused "option 'trapv' of 'optimize'" '#pragma GCC optimize ("O2", "trapv")'
refused 'takes strings and numbers' '__attribute__((optimize(1.5))) void f(void) {}'
refused '#pragma GCC target' '#pragma GCC target ("general-regs-only")'
expect_error 'cannot be precompiled' cc -xc-header - -o refused.o <<<'#pragma GCC optimize "O0"'
expect_absent refused.o
