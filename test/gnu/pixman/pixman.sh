#!/bin/bash
# pixman.sh SOURCES CODE MODEL [FLAG...]: pixman builds unedited with the assembly that CODE names,
# and passes its own tests on QEMU's MODEL.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
sources=$1 code=$2 model=$3

quietly() { "$@" >log 2>&1 || fail "'$*' failed: $(tail -n 60 log)"; }

cp -Rp "$sources/." .
ferry setup "$TARGET" "$SCRATCH/tools" >/dev/null
# shellcheck source=/dev/null
. "$SCRATCH/tools/env.sh"
quietly ./configure --host="$TARGET" --disable-{shared,gtk,libpng,openmp} "--enable-$code" \
  CFLAGS="-O2 ${*:4}"
quietly make

# pixman says so when it turns off code that it would have used.
name=${code/a64-/}
PIXMAN_DISABLE=$name ferry run --cpu "$model" test/fetch-test | expect_match "Disabled $name"
ferry nm test/fetch-test | expect_match '_asm_(neon|mips)$'

quietly make -C test check LOG_COMPILER="$FERRY run --cpu $model"
expect_match '^# PASS: +33$' log
