# shellcheck shell=bash
# No tool replaces a symbolic link or a FIFO. Devices take the same path as FIFOs.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
echo 'void _start(void) {}' >start.c
echo nop >start.s
cc -g -c start.c
cc -nostdlib start.o -o program

# writes_through COMMAND...: the output's name follows COMMAND.
writes_through() {
  rm -rf out expected folder
  "$@" out
  mv out expected

  mkdir folder
  ln -s folder/inner out
  ln -s real folder/inner
  "$@" out
  cmp expected folder/real
  "$@" out
  [[ -L out && -L folder/inner ]]
  cmp expected folder/real
  expect_equal "$(cd folder && echo *)" "inner real"

  rm out
  mkfifo out
  cat out >received &
  "$@" out
  wait $!
  [[ -p out ]]
  cmp expected received

  # This is what /dev/stdout is.
  rm out
  ln -s /proc/self/fd/1 out
  "$@" out >received
  cmp expected received
  "$@" out | cmp - expected
  [[ -L out ]]
}
dump_text() { ferry objcopy --dump-section ".text=$1" program copy; }
writes_through cc -c start.c -o
writes_through cc -E start.c -o
writes_through cc -nostdlib start.o -o
writes_through ferry as --target=$TARGET start.s -o
writes_through ferry ld start.o -o
writes_through ferry ld --threads=2 start.o -o
writes_through ferry objcopy -O ihex program
writes_through ferry objcopy -O srec --gap-fill=1 program
writes_through ferry strip program -o
writes_through dump_text

ferry ar rc real.a start.o
ln -s real.a link.a
ferry ar r link.a start.s
ferry ranlib link.a
ferry strip -g start.o -o bare.o
ferry ar d link.a start.s
ferry strip -g link.a
ferry ar p real.a start.o | cmp - bare.o
ln -s program link
ferry strip link
ferry readelf -S program | expect_no_match symtab
[[ -L link.a && -L link && -x program ]]

echo 'error' >broken.c
ln -s gone.o link.o
expect_error 'error' cc -c broken.c -o link.o
expect_error 'undefined symbol: main' cc -u missing bare.o -Wl,--allow-multiple-definition -o link.o
ln -s loop loop
expect_error 'loop.*symbolic links' ferry objcopy program loop
[[ -L link.o && -L loop ]]
