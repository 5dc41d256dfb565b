# shellcheck shell=bash

# copy_upstream SOURCES: copies a source package here without Debian's patches, which tie its build
# to Debian's own tools.
copy_upstream() {
  local patch
  cp -Rp "$1/." .
  grep '^[^#]' debian/patches/series | tac | while read -r patch; do
    patch -p1 --reverse --silent --no-backup-if-mismatch <"debian/patches/$patch"
  done
}
