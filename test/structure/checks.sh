#!/bin/bash
# The checks of lib.sh fail when they should, also when what they examine could not be had.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

# as_test LINE: runs a test that consists of LINE.
as_test() {
  printf '. %q\n%s\n' "$HERE/../lib.sh" "$1" >line.sh
  bash line.sh 2>/dev/null
}

while read -r line; do
  expect_status 1 as_test "$line"
done <<'END'
expect_equal one two
expect_equal "$(false)" ""
expect_equal "$(false | sort)" ""
expect_equal "$(false; true)" ""
expect_equal "$(fail reason)" ""
expect_equal "$(echo same; false)" "$(echo same)"
expect_equal "$(sh -c 'kill -SEGV $$')" ""
diff <(false) <(false)
expect_match two <<<one
expect_match '(' <<<'('
expect_no_match one <<<one
expect_no_match '(' <<<one
expect_no_match one absent-file
expect_no_match one <(false)
expect_no_match one <<<"$(false)"
expect_status 0 false
expect_error reason true
expect_silent echo something
expect_silent false
END

while read -r line; do
  as_test "$line" || fail "this did not pass: $line"
done <<'END'
expect_equal "$(true)" ""
expect_equal "$(false || true)" ""
expect_equal "$(yes | head -n 1)" y
expect_no_match two <<<one
text=$(false) || expect_status 1 false
END
