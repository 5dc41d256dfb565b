#!/bin/bash
# microMIPS and MIPS16, by flag and by attribute: code that runs, or a refusal that names the cause.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

soft=--target=mipsel-linux-muslsf hard=--target=mipsel-linux-musl
cat >main.c <<'END'
int twice(int), thrice(int), half(int);
__asm__(".text\n.globl half\n.type half, @function\nhalf: srl $2, $4, 1\njr $31\nnop");
int (*volatile pointer)(int) = thrice;
int main(void) { return half(twice(pointer(14))); }
END
cat >times.s <<'END'
        .module softfloat
        .text
        .globl twice, thrice
        .type twice, @function
twice:  addu $2, $4, $4
        jr $31
        .ent thrice
thrice: addu $2, $4, $4
        addu $2, $2, $4
        jr $31
        .end thrice
        .set nomicromips
        .balign 4
        .type plain, @function
plain:  jr $31
END
cp times.s times.S
for source in times.s times.S; do
  for flags in -O0 '-O2 -save-temps=obj'; do
    rm -rf out && mkdir out
    # shellcheck disable=SC2086
    ferry $soft -mips32r2 -mmicromips $flags main.c $source -o out/program
    expect_status 42 ferry run out/program
  done
done
ferry as $soft -mmicromips times.s -o times.o
expect_equal "$(ferry readelf -s times.o | awk '/other: 0x80/ { print $NF }' | sort | xargs)" \
  'thrice twice'

cat >scale.c <<'END'
__attribute__((ENCODING, noinline)) double scale(double x) { return x * 4.2; }
int main(int count, char **words) { return scale(count * 10) + 0.5; }
END
expect_error "'-mmicromips' is not supported with hard float" ferry $hard -mmicromips -c main.c
for flags in -O0 -O2 -flto; do
  expect_error "'micromips' of 'scale' is not supported with hard float" \
    ferry $hard $flags -DENCODING=micromips -c scale.c
  expect_absent scale.o
done
expect_error "'micromips' of 'scale' is not supported on release 6" \
  ferry $soft -mips32r6 -DENCODING=micromips -c scale.c
expect_silent ferry $soft -mips32r2 -DENCODING=micromips scale.c -o program
expect_status 42 ferry run program

ferry $hard -DENCODING=mips16 scale.c -o program 2>messages
expect_match "warning: .*'mips16' of 'scale'.*MIPS32 instead" messages
expect_status 42 ferry run program
