# shellcheck shell=bash
# glibc, libgcc and libstdc++, laid out as a system in which Clang finds GCC's files by itself.

# share_headers FOLDER: turns what FOLDER, below include/, has in common with the shared headers
# into links.
share_headers() {
  local entry name shared
  for entry in "out/$TRIPLE/include$1"/*; do
    name=$1/${entry##*/}
    shared=include/glibc$name
    if diff -rq "$entry" "tree/$shared" >/dev/null 2>&1; then
      rm -r "$entry"
      ln -s "../..${1//+([^\/])/..}/$shared" "$entry"
    elif [[ -d $entry && -d tree/$shared ]]; then
      share_headers "$name"
    fi
  done
}

install_headers() {
  mkdir -p "out/$TRIPLE/include"
  cp -RL {libc6,libstdc++-*}-dev/usr/"$TRIPLE"/include/* linux/usr/*/include/asm "out/$TRIPLE/include"
  # Both glibc and Linux have headers in scsi/.
  link_entries include/linux "$TRIPLE/include"
  share_headers ""
}

install_libraries() {
  local root=out/$TRIPLE gcc=(libgcc-*-dev/usr/lib/gcc-cross/"$TRIPLE"/*)
  local version=${gcc[0]##*/}
  mkdir -p "$root/lib/gcc/$TRIPLE/$version"
  cp -RP {libc6,libc6-dev,libgcc-s1,libstdc++6,libatomic1}/usr/"$TRIPLE"/lib* "$root"
  # This folder is lent to users' sysroots, so it holds only what suits any glibc.
  cp "${gcc[0]}"/{crt*.o,libgcc.a,libgcc_eh.a,libgcc_s.so} "$root/lib/gcc/$TRIPLE/$version"
  cp "${gcc[0]}"/{libatomic,libgcov}.a libstdc++-*-dev/usr/lib/gcc-cross/*/*/*.a "$root/lib"
  ln -s libatomic.so.1 "$root/lib/libatomic.so"
  ln -s libstdc++.so.6 "$root/lib/libstdc++.so"
  # The linker looks for a relative name beside the script.
  sed -i "s|/usr/$TRIPLE/lib/||g; s|/usr/$TRIPLE/|../|g" "$root/lib/libc.so"
}

build() {
  install_headers
  install_libraries
}
