# shellcheck shell=bash
# GCC's libraries, which build scripts name on link lines, as other names for ours.

build() {
  local builtins=../clang/lib/${ROW_llvmTriple:?}/libclang_rt.builtins.a
  mkdir -p "out/$TRIPLE/lib"
  cd "out/$TRIPLE/lib" || exit
  ln -s "$builtins" libgcc.a
  ln -s "$builtins" libatomic.a
  ln -s libunwind.a libgcc_eh.a
  echo 'INPUT(-lunwind -lgcc)' >libgcc_s.a
  # The stack protector's routines are in libc, so these archives are empty.
  echo '!<arch>' | tee libssp.a >libssp_nonshared.a
}
