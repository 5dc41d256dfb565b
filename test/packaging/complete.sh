# shellcheck shell=bash
# What holds only for a release: its size, and every runtime on every Linux target.
source "$(dirname "$0")/dist.sh"

unpack tree
packed=$(du -m "$ARCHIVE" | cut -f1)
unpacked=$(du -sm tree | cut -f1)
echo "$packed MB, $unpacked MB unpacked"
((packed <= 110 && unpacked <= 600)) || fail "the release is too large"
ferry readelf --program-headers tree/bin/ferry | expect_match 'GNU_STACK .* RW  '

cat >overflow.c <<'END'
int main(int argc, char **argv) { return argc + __INT_MAX__ == 0; }
END
for TARGET in $(ferry targets --json | jq -r '.[].triple | select(contains("-linux-"))'); do
  cxx "$HERE/samples/throw.cpp" -o throw
  expect_equal "$(ferry run ./throw)" "caught 42"
  cc -fsanitize=undefined --coverage overflow.c -o overflow
  ferry run ./overflow 2>&1 | expect_match 'signed integer overflow'
  rm ./*.gcda
done
