#!/bin/bash
# With a single-precision FPU, doubles are computed by library calls at -O0 too. No row has libraries
# for that ABI, so nothing is run.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >scale.c <<'END'
double scale(double value, float factor) { return value * factor + 0.5; }
int less(double a, double b) { return a < b; }
END
ferry --target=mipsel-linux-musl -msingle-float -O0 -c scale.c
ferry --target=mipsel-linux-musl -msingle-float -O0 -S scale.c
expect_match __muldf3 scale.s
expect_no_match '\.d[[:space:]]|[ls]dc1' scale.s
