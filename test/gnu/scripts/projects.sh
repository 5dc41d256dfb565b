#!/bin/bash
# projects.sh PICO_SDK MICROPYTHON U_BOOT: these projects' scripts for our machines mean the same to
# both linkers. The input of each link has a section for each pattern in its scripts.
# shellcheck source=test/gnu/scripts/compare.sh
. "$(dirname "$0")/compare.sh"
pico=$1/src ports=$2/ports u_boot=$3

# Prints a section name that matches each input pattern in the scripts. Left out are the sections
# that only a linker or an assembler can make, and thread-local ones.
section_names() {
  cat "$@" | cpp -P -undef -fpreprocessed -w | grep -oE '\*\s*\([^{};=]*' | grep -oE '[ (][._a-z][]_[a-zA-Z0-9*?.-]*' |
    sed -E 's/^.//; s/\*/x/g; /\.(o|obj|a)$/d; /[][?]/d' |
    grep -vE '^\.(ARM\.|rel|dyn|hash|gnu|got|plt|interp|eh_frame|debug|stab|note|comment|line$|options|MIPS|reginfo|mdebug|pdr|gptab|glue|vfp11|v4_bx|t(data|bss|common)|[a-z]*tab$)' |
    sort -u
}

# write_input SCRIPT...: sizes and alignments vary with the name.
write_input() {
  section_names "$@" | grep -vFf left-out | awk '{
    flags = /bss|heap|stack|noinit|uninit/ ? "\"aw\", %nobits" : /data|array|tors/ && !/rodata/ ? "\"aw\"" : \
      /text|init|fini/ ? "\"ax\"" : "\"a\""
    size = /^\.boot2$/ ? 256 : /bss/ ? 8 * (1 + length % 3) : 4 * (1 + length % 3)
    printf ".section %s, %s; .balign %d; .globl at%d; at%d: .fill %d, 1, %d\n", $0, flags,
      length % 4 && !/bss/ ? 4 : 8, NR, NR, size, flags ~ /nobits/ ? 0 : NR }
    END { print ".text; .globl _start; _start: .long 0" }' | cat - wanted.s | "$gnu-as" -W -o in.o
}

write_start() {
  mkdir -p "$(dirname "$1")"
  echo '.text; .quad 1' | "$gnu-as" -o "$1"
}

# suit_input: supplies the symbols and files that GNU ld missed, and leaves out the sections that it
# found no room for, such as those of a memory that the chip lacks. Fails if there are none.
suit_input() {
  local file
  sed -En 's/.*cannot find (.*\.o): .*/\1/p' gnu.errors | while read -r file; do write_start "$file"; done
  sed -En "s/.*undefined symbol .(.*)' referenced.*/.globl \1; \1 = 0x1000/p" gnu.errors >>wanted.s
  sed -En "s/.* section .(.*)' will not fit.*/\1/p" gnu.errors >>left-out
  grep -qE 'undefined symbol|will not fit|cannot find' gnu.errors
}

# check ARGUMENT...
check() {
  local scripts
  mapfile -t scripts < <({ "$gnu-ld" --verbose "$@" 2>/dev/null || true; } | sed -n 's/^opened script file //p')
  printf '%s\n' "${scripts[@]}" >>covered
  truncate --size=0 wanted.s left-out
  for _ in {1..8}; do
    write_input "${scripts[@]}"
    if "$gnu-ld" -e _start "$@" in.o -o gnu.elf 2>gnu.errors || ! suit_input; then break; fi
  done
  compare "${title:-$*}" -e _start "$@" in.o
  ((refused == 0)) || record_failure "${title:-$*}, which both refuse: $(cat gnu.errors)"
  refused=0
}

# check_preprocessed CPP_ARGUMENT...: the last arguments are files, which are joined.
check_preprocessed() {
  cpp -P -undef -w -MD -MF includes "$@" >preprocessed.ld
  tr -s ' ' '\n' <includes >>covered
  title=${*: -1} check -T preprocessed.ld
}

use_machine arm

echo 'FLASH(rx) : ORIGIN = 0x10000000, LENGTH = 2M' >pico_flash_region.ld
for script in "$pico"/rp2*/boot_stage2/*.ld "$pico"/rp2_common/pico_crt0/*/*.ld; do check -T "$script"; done

for script in "$ports"/{bare-arm,minimal,cc3200,cc3200/bootmgr,qemu/mcu/arm,renesas-ra/boards/*}/*.ld*; do
  check -T "$script"
done
for script in "$ports"/rp2/*.ld; do
  check --defsym=__micropy_{c_heap_size,extra_stack}__=4096 --defsym=__micropy_flash_size__=2M -T "$script"
done
for chip in "$ports"/samd/boards/*.ld; do
  check --defsym=_codesize=184K -T "$chip" -T "$ports/samd/sections.ld"
done
for chip in "$ports"/mimxrt/boards/MIMX*.ld; do
  check_preprocessed -DMICROPY_HW_{FLASH_{BASE=0x70000000,SIZE=0x800000},SDRAM_AVAIL=1,SDRAM_SIZE=0x2000000} \
    -include "$chip" "$ports/mimxrt/boards/common.ld"
done
for board in "$ports"/alif/boards/*/board.ld.S; do
  for core in HP HE; do check_preprocessed -DCORE_M55_$core=1 -I "$ports/alif" "$board"; done
done

nrf=$ports/nrf/boards
for library in gcc c nosys; do "$gnu-ar" rc lib$library.a; done
check_nrf() { check -L . -L "$ports/nrf" "${@/#/-T}" -T "$nrf/memory.ld" -T "$nrf/common.ld"; }
for chip in "$nrf"/nrf*k.ld; do check_nrf "$chip"; done
check -T "$nrf"/nrf9160*_secure.ld -T "$nrf/common.ld"
for addition in "$nrf"/{s1[34]*,*_bootloader*,*/*bootloader*}.ld; do
  check_nrf "$addition" "$nrf/nrf52840_1M_256k.ld"
done
check_nrf "$nrf"/MICROBIT/*.ld "$nrf/nrf51x22_256k_16k.ld" "$nrf"/s110*.ld

stm32=$ports/stm32
{
  # One board names two scripts that do not go together.
  grep -rhE '^ *LD_FILES *=' "$stm32/boards" | sed 's/.*= *//; /h743.ld .*blifs/d'
  echo "boards/stm32f427xi.ld boards/common_blifs.ld"
  echo "boards/stm32f413xg.ld boards/common_ifs.ld"
} | sort -u >boards
while read -ra scripts; do
  for place in rom ram; do
    check -L "$stm32" -L "$stm32/boards" -L "$stm32/boards/common_isr_$place" \
      --defsym=_estack_reserve=8 "${scripts[@]/#/-T$stm32/}"
  done
done <boards
for memory in "$stm32"/mboot/stm32_memory.ld "$stm32"/boards/*/mboot_memory.ld; do
  check --defsym=mboot_version_len=64 -T "$memory" -T "$stm32/mboot/stm32_sections.ld"
done

# U-Boot's scripts take their addresses from its configuration. Each is linked with few and with
# many of its optional parts.
mkdir asm
: >config.h
echo '#define ARM_PSCI_STACK_SIZE 1024' >asm/psci.h
required=(-I. -DCPUDIR=cpu -D{IMAGE,CONFIG_SPL}_TEXT_BASE=0x10000 -DIMAGE_MAX_SIZE=0x20000
  -DCONFIG_{SPL_BSS_START_ADDR=0x80000,SPL_BSS_MAX_SIZE=0x8000,SPL_{MAX_SIZE,SIZE_LIMIT}=0x20000,SPL_MAX_FOOTPRINT=0x100000}
  -DCONFIG_{MIPS_RELOCATION_TABLE_SIZE=0x100,PLATFORM_ELFENTRY=0x1000})
optional=(-DCONFIG_{ARMV7_NONSEC,ARMV{7,8}_PSCI{,_NR_CPUS=2},SPL_{DM,SEPARATE_BSS,RECOVER_DATA_SECTION}})
mapfile -t scripts < <(find "$u_boot"/{arch/{arm,mips},board/{davinci,samsung}} -name '*.lds' | sort)
for script in "${scripts[@]}"; do
  case $script in
  */mips/*) use_machine mips ;;
  *v8* | *aarch64*) use_machine aarch64 ;;
  *) use_machine arm ;;
  esac
  rm -rf arch cpu
  check_preprocessed "${required[@]}" "$script"
  check_preprocessed "${required[@]}" "${optional[@]}" "$script"
done

find "$pico" "$ports" -regextype egrep -regex '.*\.ld(s|\.S)?' |
  grep -vE 'esp8266|powerpc|rv32|\.template\.' | sort >all
expect_equal "$(sort -u covered | comm -23 all -)" ""
echo "$(($(wc -l <all) + ${#scripts[@]})) scripts"
conclude
