# shellcheck shell=bash
# A musl row's include folder: its own bits/ and asm/, and links to the headers that rows share.
# Each asm/ serves both byte orders and every ABI, which it tells apart by predefined macros.

build() {
  local include=out/$TRIPLE/include
  # The loader is named after musl's folder for the architecture, plus a suffix for the variant.
  [[ ${ROW_loader:?} =~ ld-musl-(aarch64|arm|mipsn32|mips64|mips) ]]
  local arch=${BASH_REMATCH[1]}
  make -f musl/Makefile srcdir=musl ARCH="$arch" obj/include/bits/{alltypes,syscall}.h

  # Both musl and Linux have headers in scsi/.
  mkdir -p "$include"/{bits,scsi}
  cp musl/arch/generic/bits/*.h "$include/bits"
  cp musl/arch/"$arch"/bits/*.h obj/include/bits/*.h "$include/bits"
  cp -RL linux/usr/*/include/asm "$include"
  link_entries include/musl "$TRIPLE/include"
  link_entries include/linux "$TRIPLE/include"
}
