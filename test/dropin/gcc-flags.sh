# shellcheck shell=bash
# GCC's harmless flags change nothing, even under -Werror, and the others are refused by name.
source "$(dirname "$0")/../lib.sh"

harmless=(-fno-tree-pre -fconserve-stack -fno-ipa-sra -finline-limit=64
  -falign-jumps=1 -fno-var-tracking-assignments -fdiagnostics-urls=never -fno-schedule-insns2
  --param max-inline-insns-single=9 --param=large-function-growth=9 -Wlogical-op -Wshadow=local
  -Wno-maybe-uninitialized -Werror=duplicated-cond -Wno-error=stringop-overflow
  -Wimplicit-fallthrough=3 '-Wa,-adhlns=f.lst' '-Wa,-a,-ad,-alms=f.lst')
case $TARGET in
aarch64-*) harmless+=(-mfix-cortex-a53-843419 -mtls-dialect=desc) lacking=() ;;
arm*) harmless+=(-mthumb-interwork -mno-sched-prolog) lacking=(-fstack-clash-protection) ;;
mipsel-*) harmless+=(-mno-branch-likely -mexplicit-relocs -mel) lacking=(-mfix-24k) ;;
esac
echo 'void use(char *); void f(void) { char small[4]; use(small); }' >f.c
cc -O2 -c f.c -o plain.o
expect_silent cc -O2 -Werror "${harmless[@]}" -c f.c
cmp plain.o f.o

# Clang has this parameter too.
cc -fstack-protector --param ssp-buffer-size=4 -S f.c -o - | expect_match __stack_chk_fail
for flag in -fsingle-precision-constant -fnon-call-exceptions -fsignaling-nans \
  -fno-toplevel-reorder -fsso-struct=big-endian -fplan9-extensions -fleading-underscore \
  -fstack-check -fno-unit-at-a-time -funsigned-bitfields -Wlarger-than=9 -Wvla-larger-than=9 "${lacking[@]}"; do
  expect_error "'$flag'" cc "$flag" -c f.c -o refused.o
done
expect_absent refused.o
expect_error Wno-such-warning cc -Werror -Wno-such-warning -c f.c

# A C library's own memset must not call itself, also after inlining at link time.
cat >loops.c <<'END'
void clear(char *p, unsigned long n) { while (n--) *p++ = 0; }
void copy(char *restrict p, char *restrict q, unsigned long n) { while (n--) *p++ = *q++; }
unsigned long length(const char *p) { const char *q = p; while (*q) ++q; return q - p; }
END
cc -O2 -c loops.c
ferry nm loops.o | expect_match 'U .*mem(set|clr)'
for lto in -fno-lto -flto; do
  cc -O2 $lto -fno-tree-loop-distribute-patterns -Werror -fPIC -shared -nostdlib loops.c -o loops.so
  ferry nm loops.so | expect_no_match ' U .*(mem|strlen)'
done
echo nop >start.s
cc -fno-tree-loop-distribute-patterns -Wstack-usage=9 -Werror -c start.s
cc -fno-tree-loop-distribute-patterns -Wstack-usage=9 -Werror -r start.o -o again.o

echo '__attribute__((cold)) void rare(void) {}' >cold.c
cc -O2 -S cold.c -o - | expect_match 'text.unlikely'
cc -O2 -fno-reorder-functions -S cold.c -o - | expect_no_match 'text.unlikely'

echo 'void use(char *); void large(void) { char a[2000]; use(a); }' >large.c
echo 'void use(char *); void varying(int n) { char a[n]; use(a); }' >varying.c
for level in -O0 -O2; do
  expect_silent cc $level -Wstack-usage=3000 -c large.c
  expect_error "exceeds limit \(1000\) in 'large'" cc $level -Werror=stack-usage=1000 -c large.c
  expect_error "'varying' might be unbounded" cc $level -Werror -Wstack-usage=3000 -c varying.c
done
expect_error 'limit \(1000\)' cc -Werror -Wframe-larger-than=1000 -Wstack-usage=3000 -c large.c
expect_silent cc -Wstack-usage=1000 -Wno-stack-usage -c large.c
expect_error "not 'many'" cc -Wstack-usage=many -c large.c
