#!/bin/bash
# Thread-local variables link and work with each TLS size, and in the tiny code model.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=aarch64-linux-gnu

cat >library.c <<'EOF'
__thread long first = 3, second = 4;
long sum(void) { return first + second; }
EOF
cat >main.c <<'EOF'
extern __thread long first, second;
static __thread volatile long own = 5;
long sum(void);
int main(void) { return (first += own) != 8 || second != 4 || sum() != 12; }
EOF

for size in 12 24 32 48; do
  cc -O2 -mcmodel=large -fno-pic -no-pie -ftls-model=local-exec -mtls-size=$size main.c library.c -o program
  ferry run ./program
  cc -O2 -mtls-size=$size main.c library.c -o program
  ferry run ./program
done

# GCC, unlike Clang, also has a tiny form of the descriptor call.
for model in initial-exec global-dynamic; do
  for compiler in cc aarch64-linux-gnu-gcc; do
    "$compiler" -O2 -mcmodel=tiny -fpic -ftls-model=$model -c main.c library.c
    cc main.o library.o -o program
    ferry run ./program
    cc -shared library.o -o library.so
    cc main.o "$PWD/library.so" -o program
    ferry run ./program
  done
done

cat >loads.s <<'EOF'
        .globl  main
main:   mrs     x1, tpidr_el0
        ldrb    w0, [x1, :tprel_lo12:value]
        ldrh    w2, [x1, :tprel_lo12:value]
        ldr     w3, [x1, :tprel_lo12:value]
        ldr     x4, [x1, :tprel_lo12:value]
        ldr     q0, [x1, :tprel_lo12:value]
        fmov    w5, s0
        .irp    register, w2, w3, w4, w5
        add     w0, w0, \register
        .endr
        ret
        .section .tdata, "awT"
        .balign 16
        .space  before
value:  .quad   9, 0
EOF
cc -Wa,-defsym,before=32 loads.s -o program
expect_status 45 ferry run ./program
expect_error 'TPREL_LO12 out of range' cc -Wa,-defsym,before=4096 loads.s -o program
