# shellcheck shell=bash
# directives.sh GNU_PREFIX CASES...
# Each line of a file of CASES is a small source, with "; " for its line ends. ferry makes of it the
# sections, symbols and relocations that GNU as makes. If the line starts with "! ", ferry refuses it.
source "$(dirname "$0")/../../lib.sh"
prefix=$1 gnu_flags=()
[[ $prefix != arm-* ]] || gnu_flags=(-march=armv7-a -mfpu=vfpv3-d16)

# describe FOLDER: prints a line for each fact about its objects. Left out are empty sections, the
# alignment of those that ask for none, build attributes, the section numbers in groups, symbols
# that only tools read, and undefined ones, which the relocations name.
describe() (
  cd "$1"
  "$prefix-objdump" -hstrw ./*.o | awk '
    /file format/ { file = $1; gsub(/[^0-9]/, "", file); next }
    /^(Sections|SYMBOL TABLE|RELOCATION RECORDS|Contents of)/ { part = $1; name = $NF; next }
    /^(Idx|OFFSET|no symbols|$)/ || /ARM.attributes/ || name ~ /ARM.attributes|^.group/ { next }
    part == "Sections:" { if ($3 ~ /^0+$/) next; $1 = $6 = ""; if ($7 ~ /[012]$/) $7 = "" }
    part == "SYMBOL" { if (/ d[ f] |^[0-9a-f]+ +\*UND/ || $NF ~ /^(\$[adtx]|\.L)/) next; name = "" }
    part == "Contents" { $0 = substr($0, 1, 42) }
    { $1 = $1; print file, name, $0 }'
  # objdump hides the bit that marks a Thumb function.
  "$prefix-readelf" -sW ./*.o | awk '
    /^File:/ { file = $2; gsub(/[^0-9]/, "", file) } $4 ~ /FUNC/ { print file, $8, $2 }'
)

mkdir gnu ferry
printf 'abcdefgh' >data.bin
echo '.word 77' >included.s
(cd "$HERE" && grep -h '^[^#]' "${@:2}") >cases
number=0
while IFS= read -r line; do
  number=$((number + 1))
  text=${line#! }
  printf '%s\n' "${text//; /$'\n'}" >in.s
  if ! "$prefix-as" "${gnu_flags[@]}" in.s -o gnu/$number.o 2>errors; then
    echo "GNU as refuses: $line: $(grep -m1 Error errors)" >>faults
  elif cc -c in.s -o ferry/$number.o 2>errors; then
    [[ $line != '! '* ]] || echo "not refused: $line" >>faults
  else
    rm gnu/$number.o
    [[ $line == '! '* && $(<errors) == *error:* ]] ||
      echo "refused: $line: $(grep -m1 error errors)" >>faults
  fi
done <cases >/dev/null

describe gnu | sort >gnu.txt
describe ferry | sort >ferry.txt
expect_match ' \.text: ' gnu.txt
comm -3 gnu.txt ferry.txt | awk 'NR == FNR { cases[NR] = $0; next }
  !seen[$1]++ { print "differs: " cases[$1] }
  { print (/^\t/ ? "  ferry" : "  GNU as\t") $0 }' cases - >>faults
echo "$number cases"
[[ ! -s faults ]] || fail $'\n'"$(cat faults)"
