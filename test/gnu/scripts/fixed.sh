#!/bin/bash
# fixed.sh MACHINE: each script in samples.txt means the same to both linkers. A sample starts with a
# line `== TITLE: ARGUMENT...`, whose arguments come ahead of the inputs. Both refuse the script if
# the title starts with `refused`, and take it if not.
# shellcheck source=test/gnu/scripts/compare.sh
. "$(dirname "$0")/compare.sh"
use_machine "$1"

# object NAME: a file with a section of each usual kind, which the name tells from others.
object() {
  "$gnu-as" -o "$1.o" <<END
    .section .text.$1, "ax"; .balign 4; .globl $1; $1: .ascii "code $1"
    .section .rodata.$1, "a"; .balign 2; .globl $1_constant; $1_constant: .ascii "constant $1"
    .section .data.$1, "aw"; .balign 8; .globl $1_data; $1_data: .ascii "data $1"
    .section .bss.$1, "aw", %nobits; .balign 16; .globl $1_zero; $1_zero: .space 20
END
}
for name in alpha beta gamma delta; do object $name; done
"$gnu-ar" rc libparts.a beta.o
"$gnu-ar" rc libgcc.a gamma.o
mkdir folder
mv delta.o folder
echo 'included = 7;' >folder/included.ld
echo 'MEMORY { ROM (rx) : ORIGIN = 0x8000000, LENGTH = 64K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 8K }' >memory.ld
echo '.rest : { *(.vectors .text* .rodata* .data* .list* .init* .ctors* table .unused .bss* COMMON) }' >rest.ld
"$gnu-as" "$HERE/main.s" -o main.o

csplit --quiet --elide-empty-files --digits=3 --prefix=sample "$HERE/samples.txt" '/^== /' '{*}'
for sample in sample*; do
  title=$(head -n 1 "$sample")
  read -ra arguments <<<"${title#*:}"
  # MIPS's objects describe their ABI in sections that only the sample on orphans is about.
  tail -n +2 "$sample" >script.ld
  [[ $title == *orphans* ]] ||
    echo 'SECTIONS { /DISCARD/ : { *(.MIPS.abiflags .reginfo .pdr) } }' >>script.ld
  # ferry never takes constructors for garbage.
  [[ $title != *--gc-sections* ]] || sed -i '1i SECTIONS { /DISCARD/ : { *(.init* .ctors*) } }' script.ld
  expected=$refused
  [[ $title != '== refused'* ]] || expected=$((refused + 1))
  compare "$title" "${arguments[@]}" -T script.ld main.o alpha.o libparts.a libgcc.a
  ((refused == expected)) || record_failure "$title: $(cat gnu.errors)"
done
conclude
