# shellcheck shell=bash
# Links with GNU ld and with ferry's linker, and compares the results. README.md says in what.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# use_machine arm|aarch64|mips
use_machine() {
  case $1 in
  arm) gnu=arm-none-eabi ;;
  aarch64) gnu=aarch64-linux-gnu ;;
  mips) gnu=mipsel-linux-gnu ;;
  esac
}

# A section's load address counts only if it has contents. Segments that load nothing are left out.
describe() {
  "$gnu-objdump" -hw "$1" | awk '$1 ~ /^[0-9]+$/ && $3 !~ /^0+$/ && (/ALLOC/ || $4 !~ /^0+$/) {
    print "section", $2, $3, $4, /LOAD/ ? $5 : "-", /ALLOC/ ? (/READONLY/ ? "r" : "w") : "-" }' | sort
  "$gnu-nm" -g --defined-only "$1" | awk '$3 !~ /^_gp/ { print "symbol", $3, $1 }'
  "$gnu-readelf" -lW "$1" | awk '/^Entry point/ { print "entry", $3 }
    $1 == "LOAD" && $6 !~ /^0x0+$/ { if ($5 ~ /^0x0+$/) $4 = "-"; $2 = $NF = ""; print }' | sort
  "$gnu-objcopy" -O srec "$1" image.srec 2>/dev/null || echo >image.srec
  tail -n +2 image.srec
}

# The image spans all between its first and last byte, so only a compact one is made.
compare_flat_images() {
  (ulimit -f 4096 && "$gnu-objcopy" -O binary gnu.elf gnu.bin; exit) &>/dev/null || return 0
  ferry objcopy -O binary ferry.elf ferry.bin
  cmp gnu.bin ferry.bin 2>&1 || true
}

agreed=0 refused=0 differed=0

# compare TITLE ARGUMENT...: counts the link in one of the three above, and reports a difference.
compare() {
  local gnu_status=0 ferry_status=0
  "$gnu-ld" "${@:2}" -o gnu.elf 2>gnu.errors || gnu_status=$?
  timeout 60 "$FERRY" ld "${@:2}" -o ferry.elf 2>ferry.errors || ferry_status=$?
  if ((gnu_status == 1 && ferry_status == 1)); then
    refused=$((refused + 1))
    return
  elif ((gnu_status || ferry_status)); then
    sed 's/^/GNU ld: /' gnu.errors | cat - ferry.errors >differences
    echo "status $gnu_status from GNU ld, and $ferry_status from ferry" >>differences
  else
    describe gnu.elf >gnu.txt
    describe ferry.elf >ferry.txt
    if diff gnu.txt ferry.txt >differences; then compare_flat_images >differences; fi
  fi
  if [[ -s differences ]]; then
    differed=$((differed + 1))
    echo "$1"
    head -n 12 differences
  else
    agreed=$((agreed + 1))
  fi
}

conclude() {
  echo "$agreed agree, $refused refused by both, $differed differ"
  expect_equal $differed 0
  ((agreed > 2 * refused)) || fail "too many links were refused"
}
