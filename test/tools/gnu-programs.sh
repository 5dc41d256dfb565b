# shellcheck shell=bash
# strip and objcopy take a static program from GNU ld, whose relocations are linked to .symtab.
source "$(dirname "$0")/../lib.sh"

write_hello
aarch64-linux-gnu-gcc -static hello.c -o hello
ferry strip hello -o stripped
ferry objcopy hello copied
ferry readelf -S stripped | expect_no_match symtab
ferry nm copied | expect_match 'T main'
for program in stripped copied; do
  expect_equal "$(ferry run "./$program")" hello
done
