# shellcheck shell=bash
# objcopy writes the firmware images that GNU's writes.
source "$(dirname "$0")/../lib.sh"

gnu=arm-none-eabi
printf '.globl _start\n_start: .ascii "0123456789abcdef"\n.data\n.ascii "ghijklmn"\n' | $gnu-as -o app.o
$gnu-ld -Ttext=0x8000000 -Tdata=0x8000040 app.o -o app
printf ABCDEFGHIJKLMNOP >blob

# same_image FORMAT ARGUMENTS...: GNU's rewrites both text files, whose lines may break anywhere.
same_image() {
  $gnu-objcopy -O "$@" expected
  ferry objcopy -O "$@" actual
  if [[ $1 != binary ]]; then
    $gnu-objcopy -I "$1" -O ihex expected
    $gnu-objcopy -I "$1" -O ihex actual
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
done
same_image binary --reverse-bytes=4 app
same_image binary -I binary --reverse-bytes 2 blob
same_image binary --interleave --byte=3 -j .text app
# GNU's thins out each section but not the distances between them, so it gets the flat image.
$gnu-objcopy -O binary app flat
$gnu-objcopy -I binary -O binary -i 2 -b 1 flat expected
ferry objcopy -O binary -i 2 -b 1 app - | cmp - expected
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
refused 'need -O binary' -O ihex --reverse-bytes=4 app
refused 'need -O binary, ihex or srec' --change-addresses=4 app
refused 'overflows 32 bits' -O ihex --change-addresses=0xf9000000 app
refused 'absent.*No such file' -O ihex --gap-fill=1 absent
refused 'srec-len' -O srec --gap-fill=1 --srec-len=4 app
expect_absent refused
