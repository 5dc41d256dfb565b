# shellcheck shell=bash
# kbuild: a minimal kernel, from the package unpacked in $1, boots into a program built by ferry.
# A folder in $2 is kept, so that a second run builds only what has changed.
source "$(dirname "$0")/projects.sh"

options=(BINFMT_ELF BLK_DEV_INITRD PRINTK TTY)
case $TARGET in
aarch64-*)
  arch=arm64 goal=Image image=arch/arm64/boot/Image console=ttyAMA0
  options+=(SERIAL_AMBA_PL011 SERIAL_AMBA_PL011_CONSOLE)
  machine=(qemu-system-aarch64 -M virt -cpu cortex-a53)
  ;;
mipsel-*)
  arch=mips goal=vmlinux image=vmlinux console=ttyS0
  options+=(MIPS_MALTA CPU_LITTLE_ENDIAN CPU_MIPS32_R2 32BIT SERIAL_8250 SERIAL_8250_CONSOLE
    POWER_RESET POWER_RESET_SYSCON)
  machine=(qemu-system-mipsel -M malta -cpu 24Kc -vga none)
  ;;
esac

# Most of the tree is drivers of which only the Kconfig files are read.
unpack() {
  local unused=(--exclude='*/Documentation/*/*' --exclude='*/tools/'{perf,testing}
    --exclude='*/drivers/'{gpu/drm/*/,infiniband/,media/,net/,scsi/,staging/}'*.[ch]'
    --exclude='*/sound/*/*.[ch]')
  mkdir source.partial
  tar -xf "$1"/usr/src/linux-source-6.1.tar.xz -C source.partial --strip-components=1 "${unused[@]}"
  mv source.partial source
}

cd "${2:-.}"
[[ -d source ]] || unpack "$1"
mkdir -p "$arch"
cd "$arch"
ferry setup "$TARGET" toolchain >/dev/null
PATH=$PWD/toolchain/bin:$PATH
kbuild=(make -C ../source O="$PWD" ARCH="$arch" CROSS_COMPILE="$TARGET-")

"$TARGET-cc" -O2 "$HERE/init.c" -o init.elf
printf '%s\n' 'dir /dev 755 0 0' 'nod /dev/console 600 0 0 c 5 1' \
  "file /init $PWD/init.elf 755 0 0" >initramfs.list
{
  cat ../source/kernel/configs/tiny.config
  printf 'CONFIG_%s=y\n' "${options[@]}"
  printf '%s\n' CONFIG_EXPERT=y "CONFIG_INITRAMFS_SOURCE=\"$PWD/initramfs.list\""
} >wanted.config
quietly "${kbuild[@]}" KCONFIG_ALLCONFIG="$PWD/wanted.config" allnoconfig
quietly "${kbuild[@]}" "$goal"
expect_equal "$(changed_by "${kbuild[@]}" "$goal")" ""

timeout 300 "${machine[@]}" -nographic -nic none -no-reboot -kernel "$image" \
  -append "console=$console panic=-1" </dev/null >console.log
expect_match 'Linux version 6\.1.*ferry' console.log
expect_match 'init: process 1 has a child that exited with 42' console.log
