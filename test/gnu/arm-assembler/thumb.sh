# shellcheck shell=bash
# thumb.sh GENERATOR SEED ROUNDS ARCHITECTURE...
# Each generated Thumb statement that GNU as takes in divided syntax does the same in ferry, with
# `.syntax divided` and with no `.syntax`, or is one that thumb-refused.txt lists and is refused.
source "$(dirname "$0")/../../lib.sh"

# write_source HEADER <STATEMENTS: statement N is on line N + 1, in a slot of its own.
write_source() {
  echo "$1; .thumb"
  awk '{ print "slot" NR ": " $0 "; 2: .balign 16, 0; 1: .ltorg; .balign 16, 0" }'
  echo 'later = 4'
}

gnu_as() { arm-none-eabi-as --no-warn "-march=$architecture" "$@"; }
ferry_as() { ferry --target=arm-linux-musleabi "-march=$architecture" -Wa,-W -c "$@"; }

# sift ASSEMBLER HEADER: moves the statements that it refuses from `statements` to `refused`, and
# assembles the others to out.o. Some errors show only when there are no others.
sift() {
  : >refused
  write_source "$2" <statements >in.s
  until "$1" in.s -o out.o 2>errors; do
    sed -En 's/^in\.s:([0-9]+):.*[Ee]rror.*/\1/p' errors >lines
    [[ -s lines ]] || fail "$1 failed: $(cat errors)"
    awk 'NR == FNR { bad[$1 - 1]; next } FNR in bad { print >>"refused"; next } 1' \
      lines statements >kept
    mv kept statements
    write_source "$2" <statements >in.s
  done
}

# Prints each slot of out.o on a line, with one spelling for encodings that do the same.
disassemble() {
  arm-none-eabi-objdump -d --no-show-raw-insn --no-addresses out.o |
    awk '/^<slot/ { printf "%s", slots++ ? "\n" : ""; next }
         slots && /^\t/ && !/\.\.\.|\.(short|word)\t0x0+$/ { sub(/\t[@;].*/, ""); printf "%s;", $0 }
         END { print "" }' |
    sed -E -f "$HERE/thumb-equivalents.sed"
}

"$1" "$2" "$3" | sort -u >generated
for architecture in "${@:4}"; do
  cp generated statements
  sift gnu_as ''
  valid=$(wc -l <statements)
  ((valid > 200)) || fail "GNU as takes only $valid statements for $architecture"

  sift ferry_as '.syntax divided'
  grep -Evf <(grep '^[^#]' "$HERE/thumb-refused.txt") refused | sed "s/^/$architecture refuses /" \
    >>faults || true
  echo "$architecture: GNU as takes $valid of $(wc -l <generated), ferry refuses $(wc -l <refused)"
  disassemble >divided
  write_source '' <statements >in.s
  ferry_as in.s -o out.o
  disassemble >default
  gnu_as in.s -o out.o
  # Only a shift of r0 by nothing has the padding's encoding.
  disassemble | paste -d '|' statements - divided default | awk -F '|' -v name="$architecture" '
    $2 == "" && $1 !~ /r0, #0$/ || $2 != $3 || $2 != $4 { print name, $0 }' >>faults
done
[[ ! -s faults ]] || fail "statement|GNU as|ferry, divided|ferry, by default"$'\n'"$(cat faults)"
