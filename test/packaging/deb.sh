# shellcheck shell=bash
# dpkg installs the archive's tree under /usr, where it works, and removes it again.
source "$(dirname "$0")/dist.sh"

expect_equal "$(dpkg-deb --field "$DEB" Version)" "$VERSION"
expect_equal "$(dpkg-deb --field "$DEB" Depends)" ""
dpkg-deb --field "$DEB" Recommends | expect_match '^qemu-user, qemu-system-arm, qemu-system-mips$'
expect_equal "$(dpkg-deb --contents "$DEB" | awk '{ print $2 }' | sort -u)" root/root

private_dpkg() {
  PATH=$PATH:/usr/sbin dpkg --force-not-root --force-unsafe-io --log=/dev/null \
    --instdir="$PWD/root" --admindir="$PWD/database" "$@"
}
mkdir -m 755 root database
private_dpkg --install "$DEB"
unpack archive
expect_same_tree archive root/usr
build_samples_in_chroot root /usr/bin/ferry

private_dpkg --remove ferry
expect_equal "$(ls root)" sources
