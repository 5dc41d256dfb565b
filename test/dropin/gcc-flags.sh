# shellcheck shell=bash
# GCC's harmless flags change nothing, even under -Werror, and the others are refused by name.
source "$(dirname "$0")/../lib.sh"

harmless=(-fno-tree-loop-distribute-patterns -fconserve-stack -fno-ipa-sra -finline-limit=64
  -falign-jumps=1 -fno-var-tracking-assignments -fdiagnostics-urls=never -fno-schedule-insns2
  --param max-inline-insns-single=9 --param=large-function-growth=9 -Wlogical-op -Wshadow=local
  -Wno-maybe-uninitialized -Werror=duplicated-cond -Wno-error=stringop-overflow -Wstack-usage=99
  -Wimplicit-fallthrough=3 '-Wa,-adhlns=f.lst' '-Wa,-a,-ad,-alms=f.lst')
case $TARGET in
aarch64-*) harmless+=(-mfix-cortex-a53-843419 -mtls-dialect=desc) ;;
arm*) harmless+=(-mthumb-interwork -mno-sched-prolog) ;;
mipsel-*) harmless+=(-mno-branch-likely -mexplicit-relocs -mel) ;;
esac
echo 'void use(char *); void f(void) { char small[4]; use(small); }' >f.c
cc -O2 -c f.c -o plain.o
expect_silent cc -O2 -Werror "${harmless[@]}" -c f.c
cmp plain.o f.o

# Clang has this parameter too.
cc -fstack-protector --param ssp-buffer-size=4 -S f.c -o - | expect_match __stack_chk_fail
for flag in -fsingle-precision-constant -fnon-call-exceptions -fsignaling-nans \
  -fno-toplevel-reorder -fsso-struct=big-endian -fplan9-extensions -fleading-underscore; do
  expect_error "'$flag'" cc "$flag" -c f.c -o refused.o
done
expect_absent refused.o
expect_error Wno-such-warning cc -Werror -Wno-such-warning -c f.c
