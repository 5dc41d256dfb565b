#!/bin/bash
# A partial link moves o32 addends that are split over two instructions, and must carry between them.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

cat >main.S <<'END'
        .data
        .space OFFSET
answer: .word 21
        .text
        .globl __start
        .type __start, @function
__start:
#if defined GOT
        lui $gp, %hi(_gp)
        addiu $gp, $gp, %lo(_gp)
        lw $4, %got(answer)($gp)
#elif defined PC_RELATIVE
        auipc $4, %pcrel_hi(answer)
        addiu $4, $4, %pcrel_lo(answer + 4)
#elif defined SHARED_LOW_HALF
        lui $4, %hi(answer)
        bnez $sp, 1f
        lui $4, %hi(answer)
1:
#else
        lui $4, %hi(answer)
#endif
#ifndef PC_RELATIVE
        addiu $4, $4, %lo(answer)
#endif
        lw $4, 0($4)
        addu $4, $4, $4
        li $2, 4001
        syscall
END
printf '.data\n.space PADDING\n' >padding.S

# check MODEL FLAGS...
check() {
  local order sizes flags
  for order in mips mipsel; do
    # The low half's sign turns negative, turns positive, and stays.
    for sizes in 0x7000:0x2000 0x3000:0x1e000 0x9000:0x7000 0x10:0x10; do
      flags=("--target=$order-linux-musl" "${@:2}" -fno-pic -mno-abicalls)
      ferry "${flags[@]}" "-DPADDING=${sizes%:*}" "-DOFFSET=${sizes#*:}" -c padding.S main.S
      ferry ld -r padding.o main.o -o partial.o
      ferry ld partial.o -o program
      expect_status 42 "qemu-$order" -cpu "$1" ./program
    done
  done
}

check 24Kf
check 24Kf -DGOT
check 24Kf -DSHARED_LOW_HALF
check M14Kc -msoft-float -mmicromips
check M14Kc -msoft-float -mmicromips -DGOT
check mips32r6-generic -march=mips32r6 -DPC_RELATIVE
