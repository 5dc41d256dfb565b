# shellcheck shell=bash
source "$(dirname "$0")/dist.sh"

rm -rf "$DIST"
"$CHECKOUT/packaging/make-dist.sh" "$BUILD" "$DIST" --quick
expect_equal "$(cd "$DIST" && LC_ALL=C ls)" \
  "$(printf '%s\n' SHA256SUMS "$NAME".{licenses.txt,spdx,tar.zst} "${DEB##*/}")"
