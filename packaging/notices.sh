#!/usr/bin/env bash
# notices.sh FOLDER VERSION LIST...
# Writes FOLDER/copyright and FOLDER/ferry.spdx: the licence, version and source of each package in
# the lists, which identify.sh made.
set -euo pipefail
shopt -s inherit_errexit
set -o noglob
export LC_ALL=C
folder=$1 ferry_version=$2
shift 2
here=$(dirname "$0")

# An element for each line of parts.txt.
ids=() patterns=() licenses=() summaries=() members=()
declare -A copyright_of_id

read_parts() {
  local id pattern license summary
  while IFS='|' read -r id pattern license summary; do
    ids+=("$id") patterns+=("$pattern") licenses+=("$license") summaries+=("$summary")
  done < <(sed '/^#/d; s/ | /|/g' "$here/parts.txt")
}

part_of() {
  local part pattern
  for part in "${!ids[@]}"; do
    for pattern in ${patterns[part]}; do
      # shellcheck disable=SC2053 # It is a pattern.
      [[ $1 == $pattern ]] && echo "$part" && return
    done
  done
  echo "error: the package $1 goes into ferry, but packaging/parts.txt has no licence for it" >&2
  return 1
}

read_packages() {
  local package version sources copyright part
  while IFS='|' read -r package version sources copyright; do
    part=$(part_of "$package")
    members[part]+="$package $version $sources"$'\n'
    : "${copyright_of_id[${ids[part]}]:=$copyright}"
  done < <(sort -u "$@")
}

# for_each_package PART COMMAND: runs COMMAND PART PACKAGE VERSION SOURCE...
for_each_package() {
  local words
  while read -ra words; do
    "$2" "$1" "${words[@]}"
  done <<<"${members[$1]%$'\n'}"
}

# source_url NAME[=VERSION]: Debian keeps every version that it has published there.
source_url() {
  local path=${1/=//}
  path=${path//+/%2B}
  echo "https://snapshot.debian.org/package/${path//:/%3A}/"
}

license_text() {
  local file=${copyright_of_id[$1]:?no package of $1 has a copyright file}
  if [[ $1 == boost ]]; then
    # Two megabytes of this file are about Boost's other libraries.
    awk -v RS= -v ORS='\n\n' '/program_options/ || /^License:/' "$file"
  else
    cat "$file"
  fi
}

heading() { printf '\n\n======== %s ========\n\n' "$1"; }

package_as_text() {
  local source
  echo "  Package: $2 $3"
  for source in "${@:4}"; do
    echo "    Source: $(source_url "$source")"
  done
}

license_texts() {
  local part
  local -A written
  for part in "${!members[@]}"; do
    [[ ! -v written[${ids[part]}] ]] || continue
    written[${ids[part]}]=1
    heading "Licence text: ${ids[part]}"
    license_text "${ids[part]}"
  done
}

# Debian's copyright files only refer to the best-known licences.
common_license_texts() {
  local file
  grep -Eo '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' | sort -u | while read -r file; do
    heading "$file"
    cat "$file"
  done
}

as_text() {
  local part
  cat <<END
ferry $ferry_version

ferry's own code is under the Apache License 2.0, whose text follows this list. The parts below keep
their own licences. Each comes from Debian's packages, and ferry's source holds the patches that it
applies to some of them.
END
  for part in "${!members[@]}"; do
    printf '\n%s\n' "${summaries[part]}"
    echo "  Licence: ${licenses[part]} (see \"Licence text: ${ids[part]}\")"
    for_each_package "$part" package_as_text
  done
  heading "Licence text: ferry"
  cat "$here/../LICENSE"
  license_texts
  license_texts | common_license_texts
}

package_as_spdx() {
  local id=SPDXRef-Package-${2//+/p}
  cat <<END

PackageName: $2
SPDXID: $id
PackageVersion: $3
PackageSupplier: Organization: Debian
PackageDownloadLocation: $(source_url "$4")
FilesAnalyzed: false
PackageSourceInfo: <text>Built from Debian's source packages ${*:4}</text>
PackageLicenseConcluded: NOASSERTION
PackageLicenseDeclared: ${licenses[$1]}
PackageCopyrightText: NOASSERTION
PackageSummary: <text>${summaries[$1]}</text>
Relationship: SPDXRef-ferry CONTAINS $id
END
}

# A part under many licences names its whole copyright file as LicenseRef-ID.
license_refs_as_spdx() {
  local part id
  for part in "${!members[@]}"; do
    id=${ids[part]}
    [[ ${licenses[part]} == *LicenseRef-$id* ]] || continue
    printf '\nLicenseID: LicenseRef-%s\nLicenseName: The licences of %s\n' "$id" "$id"
    printf 'ExtractedText: <text>'
    license_text "$id"
    echo '</text>'
  done
}

as_spdx() {
  local part created digest
  created=$(date --utc --date="@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}" +%FT%TZ)
  digest=$(sha256sum <<<"$created ${members[*]}")
  cat <<END
SPDXVersion: SPDX-2.3
DataLicense: CC0-1.0
SPDXID: SPDXRef-DOCUMENT
DocumentName: ferry-$ferry_version
DocumentNamespace: https://spdx.org/spdxdocs/ferry-$ferry_version-${digest:0:32}
Creator: Tool: ferry-$ferry_version
Created: $created
Relationship: SPDXRef-DOCUMENT DESCRIBES SPDXRef-ferry

PackageName: ferry
SPDXID: SPDXRef-ferry
PackageVersion: $ferry_version
PackageDownloadLocation: NOASSERTION
FilesAnalyzed: false
PackageLicenseConcluded: NOASSERTION
PackageLicenseDeclared: Apache-2.0
PackageCopyrightText: NOASSERTION
END
  for part in "${!members[@]}"; do
    for_each_package "$part" package_as_spdx
  done
  license_refs_as_spdx
}

read_parts
read_packages "$@"
as_text >"$folder/copyright.tmp"
as_spdx >"$folder/ferry.spdx.tmp"
mv "$folder/copyright.tmp" "$folder/copyright"
mv "$folder/ferry.spdx.tmp" "$folder/ferry.spdx"
