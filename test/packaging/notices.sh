# shellcheck shell=bash
source "$(dirname "$0")/dist.sh"

text=$DIST/$NAME.licenses.txt spdx=$DIST/$NAME.spdx
unpack tree
cmp "$text" tree/share/doc/ferry/copyright
cmp "$spdx" tree/share/doc/ferry/ferry.spdx

values() { sed -n "s/^$1: //p" "$spdx"; }
version_of() { grep -Fx -A2 "PackageName: $1" "$spdx" | sed -n 's/^PackageVersion: //p'; }

# Each package has the fields that SPDX 2.3 requires, an identifier of its own, and a place in ferry.
packages=$(values PackageName | wc -l)
for field in PackageVersion PackageDownloadLocation PackageLicenseDeclared; do
  expect_equal "$(values $field | grep -c .)" "$packages"
done
expect_equal "$(values SPDXID | sort -u | grep -Ecx 'SPDXRef-[A-Za-z0-9.-]+')" $((packages + 1))
expect_equal "$(values Relationship | cut -d' ' -f3 | sort)" "$(values SPDXID | tail -n +2 | sort)"

{
  jq -r '.[]' /usr/share/nodejs/spdx-{license-ids,exceptions}/index.json
  values LicenseID
  printf '%s\n' AND OR WITH
} >known
values PackageLicenseDeclared | tr ' ' '\n' | expect_status 1 grep -Fvxf known

for package in $(values PackageName | tail -n +2); do
  grep -Fx -A1 "  Package: $package $(version_of "$package")" "$text" | expect_match 'Source: https'
done

# What the executable holds.
for package in libc6-dev libgcc-12-dev libstdc++-12-dev libzstd-dev zlib1g-dev llvm-22-dev \
  libclang-22-dev liblld-22 libclang-common-22-dev libboost-program-options1.74-dev; do
  installed=$(dpkg-query -Wf '${Version}' $package)
  expect_equal "$(version_of $package)" "${installed:?$package is not installed}"
done
version_of mimalloc | expect_match '^[0-9]'

# expect_version PACKAGE TARGET HEADER MACRO...: the notices agree with the header that is shipped.
expect_version() {
  local reported
  reported=$(printf '#include <%s>\n%s\n' "$3" "${*:4}" | ferry --target="$2" -E -P -xc - | tail -1)
  version_of "$1" | expect_match "^${reported// /\\.}[-+]"
}
expect_version libc6-dev-mipsel-cross mipsel-linux-gnu features.h __GLIBC__ __GLIBC_MINOR__
expect_version linux-libc-dev-arm64-cross aarch64-linux-musl linux/version.h \
  LINUX_VERSION_{MAJOR,PATCHLEVEL,SUBLEVEL}
expect_version picolibc mips-none-elf picolibc.h __PICOLIBC__ __PICOLIBC_{MINOR,PATCHLEVEL}__
expect_match "Version $(version_of musl | cut -d- -f1)\$" \
  <(expect_status 1 ferry run "$TREE/aarch64-linux-musl/lib/libc.so" 2>&1)
for package in rocm-device-libs{,-17} libamdhip64-dev libstdc++6-armhf-cross llvm-toolchain-22 \
  linux-libc-dev-{armhf,mipsel}-cross; do
  version_of "$package" | expect_match '^[0-9]'
done
# Cross packages are made from other source packages, and the tests' sources are not shipped.
expect_match 'Source: .*/glibc/2\.36-[0-9]+/$' "$text"
values PackageName | expect_no_match 'lua|sqlite|googletest'

for title in 'GNU LESSER GENERAL PUBLIC LICENSE' 'GCC RUNTIME LIBRARY EXCEPTION' 'Rich Felker' \
  'Boost Software License' 'LLVM Exceptions' 'Version 3, 29 June 2007'; do
  grep -Fq "$title" "$text"
done

# A package without a known licence stops the build.
echo 'libnew-dev|1|new=1|' >list
expect_error 'libnew-dev .* no licence' "$CHECKOUT/packaging/notices.sh" . 1 list
expect_absent copyright
