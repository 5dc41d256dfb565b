# shellcheck shell=bash disable=SC2034
# How to reach $TARGET with the GNU tools and QEMU. One set of tools serves all of MIPS's ABIs.
# An -EB among the script's arguments overrides the byte order.
GNU=mips64el-linux-gnuabi64

if [[ $TARGET == *el-* && " $* " != *" -EB "* ]]; then
  ORDER=-EL order_letter=l order_suffix=el
else
  ORDER=-EB order_letter=b order_suffix=
fi
case $TARGET in
*abi64) ABI=64 EMULATION=elf64${order_letter}tsmip QEMU=qemu-mips64$order_suffix ;;
*abin32) ABI=n32 EMULATION=elf32${order_letter}tsmipn32 QEMU=qemu-mipsn32$order_suffix ;;
*) ABI=32 EMULATION=elf32${order_letter}tsmip QEMU=qemu-mips$order_suffix ;;
esac

# Like ferry, this puts no data within reach of $gp unasked, and no `sync` before an `ll`.
gnu_as() { "$GNU-as" -mabi="$ABI" "$ORDER" -G0 -mno-fix-loongson3-llsc "$@"; }
