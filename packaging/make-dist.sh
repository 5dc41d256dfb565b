#!/usr/bin/env bash
# make-dist.sh BUILD FOLDER [--quick]
# Packs a finished build into the new FOLDER. --quick compresses in seconds rather than minutes.
set -euo pipefail
build=$1 dist=$2
compression=(-D CPACK_FERRY_ZSTD_LEVEL=19 -D CPACK_DEBIAN_COMPRESSION_TYPE=xz)
[[ ${3-} != --quick ]] ||
  compression=(-D CPACK_FERRY_ZSTD_LEVEL=1 -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd)

umask 022
work=$(mktemp -d "$build/cpack.XXXXXX")
trap 'rm -rf "$work"' EXIT
cpack --config "$build/CPackConfig.cmake" -B "$work" "${compression[@]}"

name=$(basename "$work"/*.tar.zst .tar.zst)
mkdir "$work/dist"
mv "$work"/*.{tar.zst,deb} "$work/dist"
cp "$build/packaging/copyright" "$work/dist/$name.licenses.txt"
cp "$build/packaging/ferry.spdx" "$work/dist/$name.spdx"
(cd "$work/dist" && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .)
mv --no-target-directory "$work/dist" "$dist"
