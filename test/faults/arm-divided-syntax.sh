#!/bin/bash
# Assembly from before unified syntax gives the bytes that GNU as gives.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

# spell OPERANDS SUFFIXES ROOT...: each root with each condition, then each suffix or none.
spell() {
  local root condition suffix
  for root in "${@:3}"; do
    for condition in '' eq ne cs hs cc lo mi pl vs vc hi ls ge lt gt le al; do
      for suffix in '' $2; do
        echo "$root$condition$suffix $1"
      done
    done
  done
}

spell_integer() {
  spell 'r0, r1, r2' s adc add and asr bic eor lsl lsr mul orr ror rsb rsc sbc sub
  spell 'r0, r1' s cmn cmp mov mvn neg teq tst
  spell 'r0, r1, r2, r3' s mla {s,u}{mlal,mull}
  spell 'r0, [r2], #4' 'b bt d h ht t' ldr str
  spell 'r0, [r2], #4' 'sb sbt sh sht' ldr
  spell 'r6!, {r0-r3}' 'ia ib da db fd fa ed ea' ldm stm
  spell 'p5, c1, [r2]' l ldc stc
  spell 'r0, r1, [r2]' b swp
  spell 'r0, r1, r2' '' {s,u,q,uq,sh,uh}{addsubx,subaddx}
}

# spell_vfp s|d
spell_vfp() {
  spell "${1}1, ${1}2, ${1}3" '' f{add,sub,div,{,n}{mul,mac,msc}}"$1"
  spell "${1}1, ${1}2" '' f{abs,neg,cpy,sqrt,cmp,cmpe}"$1"
  spell "${1}3" '' fcmp{,e}z"$1"
  spell "${1}1, s5" '' f{s,u}ito"$1"
  spell "s5, ${1}1" '' fto{s,u}i{,z}"$1"
  spell "${1}1, [r0, #8]" '' f{ld,st}"$1"
  spell "r0!, {${1}1-${1}3}" '' f{ld,st}m{ia,db,fd,ea}"$1"
}

# same_bytes FILE ARCHITECTURE
same_bytes() {
  arm-linux-gnueabihf-as --no-warn -mno-warn-deprecated "-march=$2" -mfpu=vfpv2 "$1" -o gnu.o
  ferry --target=arm-linux-musleabihf "-march=$2" -mfpu=vfpv2 -w -c "$1" -o ferry.o
  arm-linux-gnueabihf-objdump -d gnu.o | tail -n +4 >gnu.txt
  arm-linux-gnueabihf-objdump -d ferry.o | tail -n +4 >ferry.txt
  diff gnu.txt ferry.txt
}

{
  spell_integer
  spell_vfp s
  spell_vfp d
  spell 'd1, s3' '' fcvtds
  spell 's1, d3' '' fcvtsd
  echo 'LDRNEB R0, [R1]'
} >arm.s
same_bytes arm.s armv7-a
sed -i '1i .syntax divided' arm.s
same_bytes arm.s armv7-a

# In divided Thumb, most arithmetic sets the flags without an S.
printf '%s\n' '.syntax divided' .thumb \
  {adc,add,and,asr,bic,cmp,eor,lsl,lsr,mov,mul,mvn,neg,orr,ror,sbc,sub}' r0, r1' \
  {add,sub}' '{'r0, r1, r2','r0, r1, #2','r0, #200','sp, #8'} {add,mov}' '{'r0, r8','r8, r0'} \
  {asr,lsl,lsr}' r0, r1, #3' 'add r0, sp, #8' 'mov r0, #3' \
  '.syntax unified' 'adds r0, r1, r2' 'mov r0, r1' >thumb.s
same_bytes thumb.s armv6
same_bytes thumb.s armv7-a

echo 'ldrnex r0, [r1]' >wrong.s
expect_error 'invalid instruction' ferry --target=arm-linux-musleabihf -c wrong.s
