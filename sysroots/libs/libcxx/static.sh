# shellcheck shell=bash
# libc++ and libc++abi in one archive. Its exported symbols stay visible, so that the copies in a
# program and its shared libraries act as one.

FLAGS+=(-std=c++23 -O2 -DNDEBUG -w -fvisibility=hidden -fvisibility-inlines-hidden
  -D_LIBCPP_BUILDING_LIBRARY -D_LIBCPP_AVAILABILITY_MINIMUM_HEADER_VERSION=2
  -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -DLIBCXX_BUILDING_LIBCXXABI
  -DLIBC_NAMESPACE=__llvm_libc_common_utils -Ilibcxx/src -Illvm/libc)
# shellcheck disable=SC2034
SAMPLE_JOB=(-c -x c++ /dev/null)

# headers.sh has applied the patches' other parts.
copy_and_patch() {
  mkdir libcxx libcxxabi
  cp -RL llvm/libcxx/src libcxx
  cp -RL llvm/libcxxabi/src libcxxabi
  patches | filterdiff -p1 --exclude='libcxx/include/*' | patch -p1 --fuzz=0
}

compile_abi() {
  # operator new comes from libc++.
  compile_into objects/abi -D_LIBCXXABI_BUILDING_LIBRARY -Illvm/libunwind/include \
    libcxxabi/src/!(cxa_noexception|stdlib_new_delete).cpp
}

compile_library() {
  local src=libcxx/src
  # These come before, or do without, the usual definitions in the headers.
  local apart='@(*_destructor|any|bind|error_category|exception|memory|new*|optional|typeinfo'
  apart+='|variant|vector|verbose_abort)'
  # Parsing the same headers would otherwise take most of the time.
  printf '#include <%s>\n' algorithm chrono filesystem locale memory mutex string system_error \
    vector >common.hpp
  cc -c -fpch-instantiate-templates common.hpp -o common.pch
  # shellcheck disable=SC2086 # The variable is a pattern.
  {
    compile_into objects/library -include-pch common.pch $src/!($apart|iostream).cpp $src/ryu/*.cpp \
      $src/filesystem/!(int128_builtins).cpp
    compile_into objects/library $src/$apart.cpp
  }
  # Each copy's initializer must call the one ios_base::Init in use, or it would reset std::cout.
  compile_into objects/library -fsemantic-interposition $src/iostream.cpp
  compile_into objects/experimental -D_LIBCPP_ENABLE_EXPERIMENTAL \
    $src/experimental/{keep,log_hardening_failure}.cpp
}

build() {
  local lib=out/$TRIPLE/lib name
  copy_and_patch
  compile_abi
  compile_library
  archive "$lib/libc++.a" objects/{abi,library}/*.o
  archive "$lib/libc++experimental.a" objects/experimental/*.o
  # Build scripts name these too.
  for name in c++abi stdc++ supc++; do
    echo 'INPUT(-lc++)' >"$lib/lib$name.a"
  done
  echo '!<arch>' | tee "$lib/libstdc++fs.a" >"$lib/libc++fs.a"
}
