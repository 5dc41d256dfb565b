# shellcheck shell=bash
# The tools that only read: nm, size, readelf, objdump and addr2line.
source "$(dirname "$0")/../lib.sh"

cat >sample.c <<'END'
char table[100] = {1};
char zeros[64];
int twice(int n);
int answer(int n) { return twice(n) + 1; }
END
echo 'int twice(int n) { return 2 * n; } int main(void) { return 0; }' >main.c
cc -O1 -g -c sample.c
cc sample.o main.c -o program

expect_equal "$(ferry nm -P sample.o | awk '/^[a-z]/ { print $1, $2 }' | xargs)" \
  "answer T table D twice U zeros B"
ferry size -A sample.o | expect_match '^\.data +100 '
ferry size --format=SysV sample.o | expect_match '^\.bss +64 '
ferry readelf -h program | expect_match 'Type: +EXEC'
ferry readelf -sW sample.o | expect_match ' 64 OBJECT +GLOBAL .* zeros$'
ferry objdump -drS sample.o >listing
expect_match 'return twice\(n\) \+ 1' listing
expect_match '\<(bl|jalr?)\>' listing
expect_no_match unknown listing
address=$(ferry nm program | awk '$3 == "answer" { print $1 }')
expect_equal "$(ferry addr2line -fse program "$address" | xargs)" "answer sample.c:4"

ferry objdump -m "${TARGET%%-*}" --disassemble=answer program | grep '>:$' >functions
expect_match '<answer>' functions
expect_no_match '<twice>' functions

for dump in 'readelf --debug-dump=info,line' 'readelf -Wwil' 'objdump -wg' 'objdump --dwarf'; do
  read -ra words <<<"$dump"
  ferry "${words[@]}" sample.o >dwarf
  expect_match 'DW_AT_name.*"answer"' dwarf
  expect_match '^0x0+ +4 .*is_stmt' dwarf
done
ferry objdump -WL sample.o | expect_no_match DW_AT_name
expect_error "information 'nonsense'" ferry readelf --debug-dump=nonsense sample.o
expect_error "combined with '-S'" ferry readelf -S -wi sample.o
expect_error "combined with '-d'" ferry objdump -dg sample.o
ferry readelf -Wx.data sample.o | expect_match '0x0+ 01000000'

cc -flto -c sample.c -o bitcode.o
ferry nm bitcode.o | expect_match 'T answer'
