#!/bin/bash
# A block from malloc that the optimizer makes static is as aligned as it would have been.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >table.c <<'END'
#include <stdlib.h>
static double *table;
void create(void) { table = ALLOCATION; }
double get(int index) { return table[index]; }
void set(int index, double value) { table[index] = value; }
END

compile() { ferry --target=mips-linux-musl -O2 -S -emit-llvm -o - table.c -DALLOCATION="$1"; }
compile 'malloc(16)' | expect_match '^@table.body = .* align 16$'
compile 'aligned_alloc(64, 64)' | expect_match '^@table.body = .* align 64$'
