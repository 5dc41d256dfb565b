# shellcheck shell=bash
# objdump disassembles raw bytes.
source "$(dirname "$0")/../lib.sh"

# decodes BYTES PATTERN FLAGS...
decodes() {
  printf '%b' "$1" >code.bin
  ferry objdump -D -b binary "${@:3}" code.bin | tr -s '\t' ' ' | expect_match "$2"
}
decodes '\xc0\x03\x5f\xd6' ' ret$' -m aarch64
decodes '\xc0\x03\x5f\xd6' ' ret$' -m aarch64 -EB
decodes '\x1e\xff\x2f\xe1' 'bx lr' -marm
decodes '\xe1\x2f\xff\x1e' 'bx lr' -m arm -EB
decodes '\x70\x47' 'bx lr' -m arm -Mforce-thumb
decodes '\xef\xf3\x10\x80' 'mrs r0, primask' --architecture=armv7e-m
decodes '\x00\xbf\xfd\xe7' '8000002: .* b 0x8000000' -m armv6-m --adjust-vma=0x8000000 \
  --start-address 0x8000002
for machine in armv6s-m armv7-m armv8-m.base armv8.1-m.main; do
  decodes '\x70\x47' 'bx lr' -zm "$machine" -j .data
done
decodes '\x47\x70' 'bx lr' -m armv7e-m -EB
decodes '\x45\xbf' 'jrc .ra' -m mips:micromips -EB
decodes '\x08\x00\xe0\x03' 'jr .ra' -m mips
decodes '\x7c\x04\x14\x20' 'seb ' -m mips:isa32r2 --endian=big
decodes '\x67\xbd\xff\xf0' 'daddiu ' -m mips:isa64 -EB

ln -s "$FERRY" mips-linux-musl-objdump
./mips-linux-musl-objdump -Db binary -m mips:isa64 code.bin | expect_match daddiu

expect_error 'needs -m' ferry objdump -D -b binary code.bin
expect_error 'needs -m with one of .*mips:isa64' ferry objdump -D -b binary -m mips:16 code.bin
expect_error 'needs -m' ferry objdump -D -b binary -m armadillo code.bin
expect_error 'not a byte order' ferry objdump -D -b binary -m arm -EX code.bin
expect_error "not 'ihex'" ferry objdump -D -b ihex -m arm code.bin
expect_error 'absent.*No such file' ferry objdump -D -b binary -m arm absent
