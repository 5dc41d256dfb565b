# shellcheck shell=bash
# Soft float, chosen by the triple or by a flag, has its own loader and needs no FPU.
source "$(dirname "$0")/../lib.sh"

source "$HERE/images.sh"

cat >root.c <<'END'
#include <math.h>
#include <stdio.h>
int main(int count, char **words) { printf("%.4f", sqrt(count + 1.0) * sinf(count)); }
END
for choice in "--target=$TARGET" '--target=mipsel-linux-musl -msoft-float'; do
  # shellcheck disable=SC2086
  ferry $choice -O2 -pie root.c -lm -o root
  expect_equal "$(loader_of root)" /lib/ld-musl-mipsel-sf.so.1
  expect_equal "$(ferry run --cpu 24Kc ./root)" 1.1900
done
llvm-objdump-22 -d root "$TREE/$TARGET/lib/libc.so" >code
expect_match 'addiu' code
expect_no_match '[$]f[0-9]+(,|$)|<unknown>.*cop1|[[:space:]]c[ft]c1[[:space:]]' code
