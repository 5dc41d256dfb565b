#!/usr/bin/env bash
# minimal-debian.sh FOLDER
# Makes a minimal Debian 12 in FOLDER, clones this checkout's last commit into it, and runs
# `./build.sh demo` and `cmake --install` there with an empty cache. It needs root and debootstrap.
set -euo pipefail
root=$(realpath --canonicalize-missing "${1:?usage: minimal-debian.sh FOLDER}")
checkout=$(cd "$(dirname "$0")/../.." && pwd)
clone='/srv/my projects/ferry'

mkdir "$root"
debootstrap --variant=minbase bookworm "$root" "$("$checkout/sysroots/fetch/mirror.sh" bookworm)"
git clone --no-hardlinks "$checkout" "$root$clone"

# The mounts end with the namespace, so FOLDER is safe to delete afterwards.
# shellcheck disable=SC2016 # The inner shell expands its own arguments.
unshare --mount bash -ec '
  mount --rbind /proc "$1/proc"
  mount --rbind /dev "$1/dev"
  inside=(env -i HOME=/root PATH=/usr/sbin:/usr/bin chroot "$1")
  "${inside[@]}" "$2/build.sh" demo
  "${inside[@]}" cmake --install "$2/build" --prefix /root/.local' - "$root" "$clone"
