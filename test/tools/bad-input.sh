# shellcheck shell=bash
source "$(dirname "$0")/../lib.sh"

echo "plain text" >text
for tool in nm size "readelf -h" "readelf -wi" "objdump -d" strip; do
  read -ra words <<<"$tool"
  expect_error 'text.*not recognized' ferry "${words[@]}" text
  expect_error 'absent.*No such file' ferry "${words[@]}" absent
  expect_error 'no-such-flag' ferry "${words[@]}" --no-such-flag text
done
expect_error 'not recognized' ferry objcopy text copy
expect_absent copy

printf '\0asm\1\0\0\0' >empty.wasm
expect_error 'ELF files only' ferry objdump -h empty.wasm
expect_error 'ELF files only' ferry readelf -h empty.wasm
