#!/bin/bash
# For old CPUs, ferry keeps each pair of instructions as far apart as GNU as does. QEMU has no
# hazards, so this counts nops.
# shellcheck disable=SC2016,SC2034
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
# shellcheck source=test/gnu/mips-assembler/gnu.sh
. "$HERE/gnu.sh"

firsts=('lw $2,0($3)' 'lb $2,0($3)' 'lwl $2,0($3)' 'lw $2,0x12340($3)' 'ulw $2,1($3)'
  'mfhi $2' 'mfc1 $2,$f0' 'mtc1 $2,$f0' 'cfc1 $2,$31' 'c.eq.s $f0,$f2' 'c.lt.d $f0,$f2'
  'mfc0 $2,$12' 'addu $2,$3,$4')
# After these ferry may wait longer. GNU as forgets that MIPS I delays the result of lwc1.
cautious_firsts=('ctc1 $2,$31' 'mtc0 $2,$12' 'lwc1 $f0,0($3)' 'l.d $f0,0($3)'
  'mflo $2' 'mul $2,$3,5' 'divu $2,$3,$4')
seconds=('addu $4,$2,$5' 'addu $4,$5,$6' 'li $2,1' 'sw $2,0($4)' 'lw $4,0($2)' 'mult $5,$6'
  'divu $0,$5,$6' 'mthi $5' 'mflo $5' 'add.s $f4,$f0,$f2' 'add.d $f4,$f2,$f0' 'swc1 $f0,0($4)'
  'mfc1 $5,$f0' 'mfc0 $5,$12' 'bc1t .' 'beq $2,$5,.' 'jr $2' 'seq $4,$2,$5')
# Likewise before these.
boundaries=('1: addu $4,$2,$5' '1: mult $5,$6' '.set noreorder; addu $4,$2,$2; .set reorder'
  '.set noreorder; mult $5,$6; .set reorder' '.word 0x00421021')

# pairs FIRSTS SECONDS: the arguments name arrays. A `syscall` ends each pair.
pairs() {
  local -n left=$1 right=$2
  for first in "${left[@]}"; do
    for second in "${right[@]}"; do echo "$first; $second; nop; nop; syscall"; done
  done
}

count_nops() { "$GNU-objdump" -dz "$1" | awk '$3 == "nop" { n++ } $3 == "syscall" { print n + 0; n = 0 }'; }

# compare ARCH SOURCE TEST: TEST is awk's, on the two counts.
compare() {
  gnu_as -O1 -march="$1" "$fpu" "$2" -o gnu.o
  cc -march="$1" "$fpu" -fno-pic -c "$2" -o ferry.o
  paste <(count_nops gnu.o) <(count_nops ferry.o) "$2" >counts
  expect_equal "$(awk "{ gnu = \$1; ferry = \$2 } !($3) { print \"$1:\", \$0 }" counts)" ""
}

archs=(mips3 mips4 mips64) fpu=-mfp64
[[ $ABI != 32 ]] || archs=(mips1 mips2 mips32) fpu=-mfp32

pairs firsts seconds >exact.s
{ pairs firsts boundaries && pairs cautious_firsts seconds; } >cautious.s
for arch in "${archs[@]}"; do
  compare "$arch" exact.s 'ferry == gnu'
  compare "$arch" cautious.s 'ferry >= gnu'
done
compare "${archs[-1]}" cautious.s 'ferry == gnu || /divu .2/'

# Under .set noreorder the programmer is in charge, except inside a macro.
printf '%s\n' '.set noreorder; lw $2,0($3); addu $2,$2,$2; mflo $2; mult $2,$2; syscall' \
  'ulh $2,0x12340($3); syscall' >noreorder.s
compare "${archs[0]}" noreorder.s 'ferry == gnu || NR == 2 && ferry > gnu'
