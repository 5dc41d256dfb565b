# shellcheck shell=bash
# The tree can be moved: its links are relative and lead somewhere, and no file names a folder
# of the build (the arguments).
source "$(dirname "$0")/../lib.sh"

expect_equal "$(find "$TREE" -lname '/*' -o -xtype l)" ""
for folder; do
  expect_status 1 grep -rlF -- "$folder/" "$TREE"
done
