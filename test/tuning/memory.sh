# shellcheck shell=bash
# A step that needs more memory than there is gets refused, by the function in the file $1.
source "$(dirname "$0")/../lib.sh"

require() {
  printf 'include("%s")\nferry_require_memory(Stepping %s SWITCH=off)\n' "$1" "$2" >check.cmake
  cmake -P check.cmake
}
expect_silent require "$1" 100
expect_error 'Stepping needs 999999999 MB' require "$1" 999999999
tr -s ' \n' ' ' <"$SCRATCH/stderr" | expect_match 'there are [0-9]+\. Set SWITCH=off to leave'
