# shellcheck shell=bash
# Undefined weak symbols are null, and absolute ones keep their values, wherever a program is loaded.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

cat >check.c <<'END'
extern void missing(void) __attribute__((weak));
extern int hidden[] __attribute__((weak, visibility("hidden")));
extern char fixed[];
extern char _end[] __attribute__((visibility("hidden")));
void (*stored)(void) = missing;
static _Thread_local int five = 5;
int check(void) {
  int *volatile second = &hidden[1];
  int isWrong = missing || hidden || stored || (long)second != sizeof(int) || five++ != 5;
#ifdef __mips__ // Only there does the loader move GOT entries that have no relocation.
  isWrong |= (long)fixed != 0x1234;
#endif
  return isWrong || _end < (char *)&stored;
}
END
printf '.globl fixed\n.hidden fixed\nfixed = 0x1234\n' >fixed.s
echo 'int check(void); int main(void) { return check(); }' >main.c
cc -O2 -fPIC -c check.c fixed.s main.c

modes=(-static -pie)
# Debian's glibc has no start file for static PIEs on 32-bit ARM and MIPS.
[[ ! -e $TREE/$TARGET/lib/rcrt1.o ]] || modes+=(-static-pie)
for mode in "${modes[@]}"; do
  expect_silent cc "$mode" main.o check.o fixed.o -o program
  run ./program
done
if [[ $mode == -static-pie ]]; then
  readelf --file-header program | expect_match 'Type: +DYN'
  expect_equal "$(loader_of program)" ""
else
  expect_error "cannot link with '-static-pie'" cc -static-pie main.o check.o fixed.o
fi

cc -shared check.o fixed.o -o libcheck.so
cc main.o ./libcheck.so -o program
run ./program
