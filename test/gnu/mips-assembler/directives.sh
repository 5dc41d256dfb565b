#!/bin/bash
# Each sample in directives.txt gives the same bytes and symbols with ferry as with GNU as. A sample
# starts with a line `== TITLE: MODE...`. A mode is an ABI, with `-fixed` for code that is not PIC.
# shellcheck disable=SC2016
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
# shellcheck source=test/gnu/mips-assembler/gnu.sh
. "$HERE/gnu.sh"

# describe OBJECT: what it holds once linked. Only GNU as pads the ends of sections.
describe() {
  "$GNU-ld" -m "$EMULATION" -e 0 -Ttext=0x410000 -Tdata=0x428000 \
    --section-start=.rodata=0x420000 "$1" -o program
  for section in .text .rodata .data; do
    "$GNU-objcopy" -O binary -j $section program bytes
    od -An -v -tx1 bytes | tr -d '\n' | sed -E 's/( 00)*$/\n/' | fold -w 12
  done
  "$GNU-nm" -S program | sed '/ _/d'
}

# compare TITLE SOURCE GNU_FLAG FERRY_FLAG...
compare() {
  gnu_as -W -march="$arch" "$3" "$2" -o gnu.o
  cc -w -march="$arch" "${@:4}" -c "$2" -o ferry.o
  describe gnu.o >gnu.txt
  describe ferry.o >ferry.txt
  diff gnu.txt ferry.txt || record_failure "$1"
}

arch=mips64r2
[[ $ABI != 32 ]] || arch=mips32r2
csplit --quiet --elide-empty-files --prefix=sample "$HERE/directives.txt" '/^== /' '{*}'
for sample in sample*; do
  title=$(head -n 1 "$sample")
  tail -n +2 "$sample" >source.s
  modes="${title##*:} "
  [[ $modes != *" $ABI "* ]] || compare "$title" source.s -KPIC -fPIC
  [[ $modes != *" $ABI-fixed "* ]] || compare "$title" source.s -non_shared -fno-pic -mno-abicalls
done

printf '%s\n' '.ent unnamed_end' 'unnamed_end: nop' '.end' >end.s
expect_silent cc -c end.s
echo '.module arch=mips64r6' >newer.s
expect_error "'.module' asks for mips64r6" cc -c newer.s
# shellcheck disable=SC2016
printf '%s\n' '.set noreorder' 'b 1f' 'li $2, 0x12345' '1:' >slot.s
cc -c slot.s 2>&1 | expect_match 'multiple instructions in a branch delay slot'

# These would need other instructions for a value that comes too late to choose them.
for statement in 'addu $2, $4, N' 'slt $2, $4, N' 'or $2, $4, N' 'lw $2, N($4)' 'la $2, N'; do
  [[ $ABI == 32 || $statement != l* ]] || continue
  expect_error 'known at this point|defined before its use' \
    cc -fPIC -c -x assembler - -o late.o <<<"$statement; N = 40000"
done
