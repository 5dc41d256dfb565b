#!/usr/bin/env bash
# download.sh CACHE source|tarball|binary SUITE PACKAGE
# Puts a Debian package's files into CACHE/downloads. It uses the mirrors that the system uses, with
# package lists of its own, so it needs no root and leaves the system's apt set-up alone.
# `tarball` is upstream's part of a source package.
set -euo pipefail
cache=$1 kind=$2 suite=$3 package=$4
state=$cache/apt/$suite

write_sources() {
  local system_suite=bookworm mirror
  [[ $suite != *-security ]] || system_suite=bookworm-security
  if ! mirror=$("$(dirname "$0")/mirror.sh" "$system_suite"); then
    echo "apt has no source for $system_suite, which $package comes from" >&2
    exit 1
  fi
  printf '%s\n' 'Types: deb deb-src' "URIs: $mirror" "Suites: $suite" 'Components: main' \
    'Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg' >"$state/sources/ferry.sources"
}

private_apt() {
  apt-get -qq -o Dir::Etc::SourceParts="$state/sources" -o Dir::Etc::SourceList=/dev/null \
    -o Dir::State::Lists="$state/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$state" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

mkdir -p "$state/sources" "$state/lists/partial" "$cache/downloads"
write_sources
private_apt update --error-on=any

# An interrupted download must not look like a finished one.
incoming=$(mktemp -d "$cache/incoming.XXXXXX")
trap 'rm -rf "$incoming"' EXIT
cd "$incoming"
case $kind in
source) private_apt source --download-only --only-source "$package" ;;
tarball) private_apt source --download-only --only-source --tar-only "$package" ;;
binary) private_apt download "$package" ;;
esac
mv ./* "$cache/downloads"
