#!/usr/bin/env bash
# check-revision.sh CHANGELOG PACKAGE...: fails unless each installed PACKAGE was built from the
# source package whose debian/changelog this is.
set -euo pipefail

IFS=' ()' read -r _ of_sources _ <"$1"
for package in "${@:2}"; do
  # shellcheck disable=SC2016 # The field is dpkg's, not the shell's.
  installed=$(dpkg-query --show --showformat='${source:Version}' "$package")
  if [[ $installed != "$of_sources" ]]; then
    echo "error: $package is $installed, but the sources that get linked with it are" \
      "$of_sources; upgrade the package, or else the pin in backends/llvm/pin.cmake" >&2
    exit 1
  fi
done
