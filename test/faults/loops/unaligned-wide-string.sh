#!/bin/bash
# A search for a zero among 32-bit values calls wcslen only if they are aligned. QEMU forgives most
# unaligned loads, so this looks at the code.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >length.c <<'END'
typedef unsigned __attribute__((aligned(ALIGNMENT))) Unit;
__SIZE_TYPE__ length(const Unit *text) {
  __SIZE_TYPE__ count = 0;
  while (text[count])
    count++;
  return count;
}
END

for target in aarch64-linux-gnu mipsel-linux-muslsf; do
  ferry --target=$target -O2 -S -DALIGNMENT=4 length.c -o aligned.s
  expect_match wcslen aligned.s
  ferry --target=$target -O2 -S -DALIGNMENT=1 length.c -o unaligned.s
  expect_no_match wcslen unaligned.s
done
