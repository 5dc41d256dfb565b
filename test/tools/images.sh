# shellcheck shell=bash
# objcopy writes the firmware images that GNU's writes.
source "$(dirname "$0")/../lib.sh"

gnu=arm-none-eabi
printf '.globl _start\n_start: .ascii "0123456789abcdef"\n.data\n.ascii "ghijklmn"\n' | $gnu-as -o app.o
$gnu-ld -Ttext=0x8000000 -Tdata=0x8000040 app.o -o app
$gnu-ld -Ttext=0x12340 -Tdata=0x12380 app.o -o low
$gnu-ld -Ttext=0x7fffffe0 -Tdata=0x80000000 app.o -o high
printf '.bss\n.balign 16\n.space 20\n' | $gnu-as -o zeros.o
$gnu-ld -Ttext=0x8000000 -Tdata=0x8000040 app.o zeros.o -o with-bss
$gnu-objcopy -O ihex high high.hex
printf ABCDEFGHIJKLMNOP >blob

# same_image FORMAT ARGUMENTS...: GNU's rewrites both text files, whose lines may break anywhere.
same_image() {
  "$gnu"-objcopy -O "$@" expected
  ferry objcopy -O "$@" actual
  if [[ $1 != binary ]]; then
    "$gnu"-objcopy -I "$1" -O ihex expected
    "$gnu"-objcopy -I "$1" -O ihex actual
  fi
  [[ -s actual ]]
  cmp expected actual || fail "the images differ for: $*"
}
for format in binary ihex srec; do
  same_image "$format" --change-addresses 0x1000 app
  same_image "$format" --adjust-vma=-0x7000000 -j .data --no-change-warnings app
  same_image "$format" -I binary --change-addresses=0x8000000 blob
  same_image "$format" -I binary --change-section-lma '*+0x8000000' blob
  same_image "$format" --gap-fill 0xff app
  same_image "$format" --gap-fill=0xa5 --pad-to=0x8000200 --change-addresses=0x100 app
  same_image "$format" --pad-to=0x8000080 app
  same_image "$format" --pad-to=0x100 --change-addresses=+0x200 app
  same_image "$format" --change-addresses=0x100 low
  same_image "$format" --change-addresses=-0x10000 --gap-fill=1 high
  same_image "$format" -I ihex --pad-to=0x80000020 high.hex
  same_image "$format" --set-section-flags .bss=alloc,load,contents with-bss
done
# The sections of an object overlap.
same_image binary --gap-fill=0xff --pad-to=32 app.o
aarch64-linux-gnu-as -o kernel.o <<<nop
aarch64-linux-gnu-ld -e 0 -Ttext=0xffff800000000000 kernel.o -o kernel
gnu=aarch64-linux-gnu same_image binary --change-addresses=0x10 --pad-to=0xffff800000000020 kernel
same_image binary -I binary --reverse-bytes 2 blob
same_image binary --interleave --byte=3 -j .text app

# Sections of any size at any address, whose load addresses differ from those that they run at.
RANDOM=1
for _ in {1..40}; do
  group=$((2 << RANDOM % 2)) chips=$((2 + RANDOM % 4))
  width=$((1 + RANDOM % (chips - 1)))
  # GNU's reads past a section that is smaller than one group.
  text=$((group * (5 + RANDOM % 9))) data=$((group * (5 + RANDOM % 9))) start=$((RANDOM % 64))
  echo "SECTIONS { .one $start : { *(.one) } .two 0x1000 : AT($((start + text + RANDOM % 9))) { *(.two) } }" >two.ld
  printf '.section .one,"a"\n.incbin "app",64,%d\n.section .two,"aw"\n.incbin "two.ld",0,%d\n' $text $data |
    $gnu-as -o two.o
  $gnu-ld -e 0 -T two.ld two.o -o two
  extras=('' --gap-fill=0xa5 --change-addresses=0x101 '-j.two' "--reverse-bytes=$group")
  for format in binary ihex; do
    same_image "$format" --reverse-bytes=$group --gap-fill=0xff --pad-to=0x123 two
    # shellcheck disable=SC2086
    same_image "$format" -i $chips -b $((RANDOM % (chips - width + 1))) --interleave-width=$width \
      ${extras[RANDOM % 5]} two 2>/dev/null
  done
done
ferry objcopy -O binary -i 2 -b 1 two thinned 2>&1 | expect_match 'convert to binary first'
same_image binary -I binary --interleave=8 --interleave-width=2 -b4 --reverse-bytes=4 blob

cp blob swapped
ferry objcopy -I binary --reverse-bytes=8 swapped
expect_equal "$(cat swapped)" HGFEDCBAPONMLKJI

ferry objcopy -I binary -O elf32-bigarm -B arm blob big.o
$gnu-objdump -t big.o | xargs | expect_match 'elf32-bigarm.*_binary_blob_start'
ferry objcopy -I binary -O elf64-bigaarch64 blob big.o
ferry readelf -h big.o | xargs -d '\n' | expect_match 'ELF64.*big endian.*AArch64'

refused() { expect_error "$1" ferry objcopy "${@:2}" refused; }
refused 'multiple of 5' -I binary --reverse-bytes=5 blob
refused "'0' is not a valid value for --reverse-bytes" -I binary --reverse-bytes=0 blob
refused 'needs --byte' -I binary -i 2 blob
refused 'within --interleave' -I binary -i 2 -b 2 blob
refused 'need -O binary, ihex or srec' --reverse-bytes=4 app
refused 'need -O binary, ihex or srec' --change-addresses=4 app
refused 'out of the first 4 GB' -O ihex --change-addresses=0xf9000000 app
refused 'out of the first 4 GB' -O srec --change-addresses=-0x9000000 app
refused 'address in the first 4 GB' -O ihex --pad-to=0x100000001 app
refused "'256' is not a valid value for --gap-fill" -O ihex --gap-fill=256 app
refused 'cannot be combined' -O ihex --change-addresses=4 --change-section-lma '*+4' app
refused 'absent.*No such file' -O ihex --gap-fill=1 absent
refused 'srec-len' -O srec --gap-fill=1 --srec-len=4 app
expect_absent refused
