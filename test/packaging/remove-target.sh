# shellcheck shell=bash
source "$(dirname "$0")/dist.sh"

unpack tree
write_hello
installed() { ferry targets --json | jq -r '.[].triple'; }

# No link leads into a target's folder from outside it.
for triple in $(installed); do
  find "$TREE/$triple" -type l -exec realpath --relative-to="$TREE" {} + |
    awk -F/ -v own="$triple" '$1 != own && $1 != "include"' | expect_no_match .
done
find "$TREE/include" -type l -exec realpath --relative-to="$TREE" {} + | expect_no_match '^[^/]*-'

# Of equal files, the archive holds the first by name; these targets come last.
kept=(mipsisa32r6el-linux-musl mipsel-linux-gnu thumbv8m.main-none-eabihf)
for TARGET in $(installed); do
  [[ " ${kept[*]} " != *" $TARGET "* ]] || continue
  rm -r "${TREE:?}/$TARGET"
  expect_error "target $TARGET is not installed" cc hello.c
done
expect_equal "$(installed | sort)" "$(printf '%s\n' "${kept[@]}" | sort)"
for TARGET in "${kept[@]}"; do
  cc hello.c -o hello
  expect_equal "$(ferry run ./hello)" hello
done
