# shellcheck shell=bash
# The tools that write: ar, ranlib, strip and objcopy. What they write must still run.
source "$(dirname "$0")/../lib.sh"

echo '__attribute__((section(".note"))) const char note[] = "abc"; int old(void) { return 7; }' >a.c
echo 'int renamed(void); int main(void) { return renamed(); }' >main.c
cc -c a.c
ferry objcopy --redefine-sym old=renamed a.o
printf '\xef\xbb\xbfrenamed\r\n' >names
printf '\xef\xbb\xbf--keep-global-symbols\r\nnames\r\n' >flags.rsp
ferry objcopy @flags.rsp a.o
ferry nm -g a.o | expect_no_match note
ferry ar rcS liba.a a.o
ferry nm --print-armap liba.a | expect_no_match 'renamed in a.o'
ferry ranlib liba.a
ferry nm --print-armap liba.a | expect_match 'renamed in a.o'
cc -g main.c liba.a -o program

ferry objcopy --dump-section .note=note.bin a.o
expect_equal "$(od -An -tx1 note.bin)" " 61 62 63 00"

address=$(ferry nm program | awk '$3 == "main" { print $1 }')
ferry objcopy --only-keep-debug program program.debug
ferry strip program
ferry readelf -S program | expect_no_match 'symtab|debug_info'
ferry objcopy --add-gnu-debuglink=program.debug program
expect_status 7 run ./program
expect_equal "$(ferry addr2line -se program "$address")" main.c:1
