# shellcheck shell=bash
# No tool overwrites a file that it reads, unless editing that file is its job.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
echo 'void _start(void) {}' >start.c
cc -c start.c
ferry ar rc libstart.a start.o
echo 'SECTIONS {}' >inner.ld
echo 'INCLUDE inner.ld' >outer.ld
echo '{ global: *; };' >versions
echo _start >names
ln -s start.o link.o
ln start.o same.o

# spares FILE COMMAND...
spares() {
  cp "$1" kept
  expect_error 'is also an input' "${@:2}"
  cmp "$1" kept
}
spares start.o ferry ld start.o -o start.o
spares start.o ferry ld -r start.o -o link.o
spares start.o ferry ld start.o -o same.o
spares start.o ferry ld start.o -Map start.o -o program
spares start.o ferry ld start.o --dependency-file=start.o -o program
spares start.c cc -nostdlib start.c -Wl,-Map=start.c -o program
spares start.c cc -nostdlib start.c -Wl,-Map,start.c -o program
spares start.c cc -c start.c -MJ start.c
spares start.c cc -c start.c --serialize-diagnostics start.c
spares start.o cc -nostdlib -Wl,start.o -o link.o
spares outer.ld cc -nostdlib start.o -Wl,-T,outer.ld -o outer.ld
spares inner.ld cc -nostdlib start.o -T outer.ld -o inner.ld
spares versions cc -shared start.o -Wl,--version-script=versions -o versions
spares libstart.a cc -nostdlib -L. -lstart -o libstart.a
spares names ferry objcopy --keep-symbols=names start.o names
spares names ferry objcopy --add-section .names=names start.o names
spares start.o ferry objcopy --dump-section .text=start.o start.o copy.o
cp start.o a.out
spares a.out ferry ld a.out
