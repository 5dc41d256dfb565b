#!/usr/bin/env bash
# identify.sh OUTPUT FILE...
# Writes a line for each Debian package that the files come from. A FILE is a .deb followed
# by the folder that it is unpacked in, the debian/changelog of an unpacked source package, an
# .orig.tar.* followed by its copyright file, a file of an installed package, or a linker's
# dependency file (.d). The fields are
#   package|version|source packages, each as NAME=VERSION|its copyright file, if it has one
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C
output=$1
shift

# A package for cross-compiling is made from the source packages that its Built-Using names.
# shellcheck disable=SC2016 # The fields are dpkg's, not the shell's.
fields='${Package}|${Version}|${source:Package}=${source:Version}, ${Built-Using}'
tidy_sources() { sed -E 's/ \(= ([^)]+)\)/=\1/g; s/, / /g; s/ \|/|/'; }

# identify_deb DEB UNPACKED_FOLDER
identify_deb() {
  local line copyright
  line=$(dpkg-deb --show --showformat="$fields|" "$1" | tidy_sources)
  copyright=$2/usr/share/doc/${line%%|*}/copyright
  [[ -f $copyright ]] || copyright=
  echo "$line$copyright"
}

identify_source() {
  local package version
  IFS=' ()' read -r package version _ <"$1"
  echo "$package|$version|$package=$version|${1%/*}/copyright"
}

# identify_tarball TARBALL COPYRIGHT: every Debian revision has it, so the source has no version.
identify_tarball() {
  local package version
  IFS=_ read -r package version <<<"${1##*/}"
  echo "$package|${version%.orig.tar.*}|$package|$2"
}

identify_installed() {
  realpath --canonicalize-existing "$@" | xargs -d '\n' dpkg-query --search | sed 's/: .*//' |
    sort -u | xargs dpkg-query --show --showformat="$fields|/usr/share/doc/\${Package}/copyright\n" |
    tidy_sources
}

# The build's own objects have relative names.
identify_linked() {
  local files
  mapfile -t files < <(sed -n 's|^\(/.*\):$|\1|p' "$1")
  identify_installed "${files[@]}"
}

while (($#)); do
  case $1 in
  *.deb)
    identify_deb "$1" "$2"
    shift
    ;;
  */debian/changelog) identify_source "$1" ;;
  *.orig.tar.*)
    identify_tarball "$1" "$2"
    shift
    ;;
  *.d) identify_linked "$1" ;;
  *) identify_installed "$1" ;;
  esac
  shift
done | sort -u >"$output.tmp"
mv "$output.tmp" "$output"
