# shellcheck shell=bash
# Completion and the man page.
source "$(dirname "$0")/../lib.sh"

share=$TREE/../../share
# shellcheck source=../../driver/completion.bash
source "$share/bash-completion/completions/ferry"
PATH=$(dirname "$FERRY"):$PATH
completions() {
  COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=' =' _ferry
  echo "${COMPREPLY[*]}"
}
expect_equal "$(completions 'ferry obj')" "objcopy objdump"
completions 'ferry ' | expect_match '^cc .* setup '
completions 'ferry setup ' | expect_match "\<$TARGET\>"
completions "ferry c++ -O2 --target=${TARGET%?}" | expect_match "^$TARGET"
expect_equal "$(completions "ferry setup $TARGET ")" ""

groff -man -Tascii -P-cbou -rLL=200n -ww "$share/man/man1/ferry.1" 2>warnings | tr -s ' \n' ' ' >page
expect_equal "$(cat warnings)" ""
ferry --help | sed '1s/^ferry://; /^[A-Z][a-z]*:$/d' | tr -s ' ' | while read -r line; do
  grep -Fq -- "$line" page || fail "the man page lacks '$line'"
done
