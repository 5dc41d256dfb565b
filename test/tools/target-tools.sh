# shellcheck shell=bash
# as, cpp and ld, called as GNU's are.
source "$(dirname "$0")/../lib.sh"

ferry setup "$TARGET" toolchain >/dev/null
PATH=$PWD/toolchain/bin:$PATH

case $TARGET in
aarch64-*) flags=(-EL -march=armv8-a -mabi=lp64) code='mov w0, #VALUE; ret' ;;
arm*) flags=(-mthumb -meabi=5 -mthumb-interwork) code='movs r0, #VALUE; bx lr' ;;
mipsel-*) flags=(-EL -32 -mips32 -KPIC -O2 -msoft-float) code="li \$v0, VALUE; jr \$ra" ;;
esac
mkdir include
echo "$code" >include/body.inc
printf '.globl value\n.type value, %%function\nvalue:\n.include "body.inc"\n' >value.s
expect_silent "$TARGET-as" "${flags[@]}" --defsym VALUE=9 -I include --gdwarf-4 --noexecstack \
  --fatal-warnings value.s -o value.o
"$TARGET-as" "${flags[@]}" --defsym=VALUE=9 -Iinclude <value.s
ferry nm a.out | expect_match 'T value'
echo 'VALUE = 9' >'first "é".s'
"$TARGET-as" "${flags[@]}" -Iinclude 'first "é".s' - -o joined.o <value.s
cmp <(ferry objcopy -O binary -j .text value.o -) <(ferry objcopy -O binary -j .text joined.o -)
printf '\nnonsense\n' >wrong.s
expect_error 'wrong.s:2' "$TARGET-as" 'first "é".s' wrong.s -o wrong.o
expect_error 'absent.s.*No such file' "$TARGET-as" value.s absent.s -o wrong.o
expect_absent wrong.o
expect_error "'value.s' is also an input" "$TARGET-as" wrong.s value.s -o value.s
printf 'nop' >one.s
printf '\n\nsecond: nop\n' >two.s
expect_silent "$TARGET-as" -gdwarf2 --nocompress-debug-sections -D one.s -- two.s -o lines.o </dev/null
second=$(ferry nm lines.o | awk '$3 == "second" { print $1 }')
expect_equal "$(ferry addr2line -se lines.o 0 "$second" | xargs)" "one.s:1 two.s:3"
expect_error no-such-flag "$TARGET-as" --no-such-flag value.s
expect_error 'no target chosen' ferry as value.s

printf '#ifdef __linux__\nlinux_it_is\n#endif\n' >script.lds.in
expect_equal "$("$TARGET-cpp" -P <script.lds.in | xargs)" linux_it_is
"$TARGET-cpp" -P -D X script.lds.in script.lds
expect_match '^linux_it_is$' script.lds

# ld knows its target's machine and libraries.
printf '\5' >blob
printf '%s\r\n' -r -b binary blob >flags.rsp
"$TARGET-ld" @flags.rsp -o blob.o
"$TARGET-ld" -r -u strlen -lc -o strlen.o value.o
ferry nm strlen.o | expect_match 'T strlen'
echo 'extern char _binary_blob_start[]; int value(void);
int main(void) { return value() + *_binary_blob_start; }' >main.c
cc main.c value.o blob.o -o main
expect_status 14 run ./main
