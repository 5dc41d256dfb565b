# shellcheck shell=bash
# Reads gcc.c-torture/execute, which is in GCC_TESTS, for the row.
# shellcheck source=test/suites/suite.sh
. "$(dirname "$0")/suite.sh"

# The tests are written in the C that GCC 12 accepts, where these are warnings.
TORTURE_FLAGS=(-w -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-parentheses -lm)

# For each test that applies to the row, its own options.
declare -A options_of
read_options() {
  local name options has_int128
  has_int128=$(cc -dM -E -x c /dev/null | grep -c __SIZEOF_INT128__ || true)
  while read -r name options; do
    options_of[$name]=$options
  done < <(awk -v has_int128="$has_int128" -f "$HERE/torture-options.awk" "$GCC_TESTS"/*.c)
}
read_options

# excluded_at LEVEL: prints the names of the row's excluded tests.
excluded_at() {
  local rows levels names
  while read -r rows levels names; do
    # shellcheck disable=SC2053 # These are patterns.
    [[ $TARGET != $rows || $1 != $levels ]] || echo "${names// /$'\n'}"
  done < <(grep '^[^#]' "$HERE/torture-exclusions.txt")
}

# passes NAME LEVEL COMPILER...
passes() {
  # shellcheck disable=SC2086 # The options are words. As in DejaGnu, they outrank the level.
  limited 20 "${@:3}" "$2" ${options_of[$1]} "$GCC_TESTS/$1.c" "${TORTURE_FLAGS[@]}" -o program &&
    emulate ./program
}
