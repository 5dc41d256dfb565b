# shellcheck shell=bash
source "$(dirname "$0")/dist.sh"

(cd "$DIST" && sha256sum --check --strict SHA256SUMS)
expect_equal "$(wc -l <"$DIST/SHA256SUMS")" 4

tar --list --verbose --numeric-owner --file "$ARCHIVE" >listing
expect_equal "$(awk '{ sub("/.*", "", $6); print $2, $6 }' listing | sort -u)" "0/0 $NAME"
expect_no_match '^[-hd]([^r]|.[^w]|...[^r]|....w|......[^r]|.......w)' listing

unpack tree
expect_equal "$(ferry targets --json | jq -r '.[].triple' | sort)" \
  "$(jq -r '.[].triple' "$CHECKOUT/backends/target/targets.json" | sort)"
ferry --version | expect_match "$VERSION"

(umask 022 && cmake --install "$BUILD" --prefix installed >/dev/null)
expect_same_tree tree installed

# Most users have no checkout to look in.
manual=$PWD/tree/share/doc/ferry
bash "$HERE/../docs/links.sh" "$manual"/{,docs/}*.md "$manual"/examples/*/README.md

# Equal files are one file.
find tree -type f -size +0 -printf '%i %p\n' | sort --unique --numeric-sort | cut -d' ' -f2- |
  xargs -d '\n' md5sum | sort | uniq --all-repeated --check-chars=32 | expect_no_match .

# Links stay inside the tree, and nothing names a folder of the build, compressed or not.
expect_equal "$(find tree -lname '/*' -o -xtype l)" ""
find tree -type l -exec realpath --relative-to=tree {} + | expect_no_match '^\.\./'
for folder in "$CHECKOUT" "$BUILD" "$(build_setting FERRY_CACHE)"; do
  echo "$folder/"
done >folders
printf '%s\n' /tmp/tmp. llvm_source- >>folders
expect_status 1 grep --recursive --files-with-matches --fixed-strings --file=folders tree
find tree -type f \( -name ferry -o -name '*.[ao]' -o -name '*.so*' \) -size +1 -print0 |
  { xargs -0 readelf --section-headers --wide 2>/dev/null || true; } >sections
expect_match '\.text' sections
expect_no_match '\.z?debug_.* [A-Z]*C[A-Z]* +[0-9]+ +[0-9]+ +[0-9]+$|bolt_info' sections

# Clang's headers for other architectures, and picolibc's.
expect_equal "$(find tree -name '*mmintrin.h' -o -name altivec.h -o -name 'riscv*' \
  -o -name 'hexagon*' -o -name 'wasm*' -o -name 'nvptx*' -o -name 'nvidia*')" ""
