# shellcheck shell=bash
# The tree needs nothing around it, not even /proc, /dev/null or /tmp, so this mounts nothing. It is
# read-only, in a folder with a space and an accent, and reached through a link.
source "$(dirname "$0")/dist.sh"

unpack "root/my tools/é"
ln -s "my tools/é/bin/ferry" root/link
chmod -R a+rX,a-w "root/my tools"
chmod a+rx root

build_samples_in_chroot root /link
expect_equal "$(cd root && echo *)" "link my tools sources"

# With /proc, ferry finds its tree in another way.
env -i root/link --target=mipsel-linux-muslsf "$HERE"/samples/{main,answer}.c -o outside
expect_equal "$(ferry run ./outside)" "answer 42"
