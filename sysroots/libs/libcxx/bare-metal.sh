# shellcheck shell=bash
# As much of libc++ as `new`, RTTI, strings, containers and smart pointers need.

# shellcheck disable=SC2034
FLAGS=("${BARE_METAL_FLAGS[@]}" -std=c++23 -DNDEBUG -w -D_GNU_SOURCE
  -D_LIBCPP_BUILDING_LIBRARY -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
  -stdlib++-isystem tree/include/libc++-bare-metal -Illvm/libcxx/src)
# shellcheck disable=SC2034
SAMPLE_JOB=(-c -x c++ /dev/null)

build() {
  local libcxx=llvm/libcxx/src abi=llvm/libcxxabi/src
  compile_into objects -DLIBCXX_BUILDING_LIBCXXABI -D_LIBCXXABI_BUILDING_LIBRARY \
    "$libcxx"/{algorithm,bind,functional,hash,memory,new_helpers,string}.cpp \
    "$abi"/{private_typeinfo,stdlib_exception,stdlib_typeinfo}.cpp own/additions/cxx-*.cpp
  # That header would put `new` in a section that no linker script for firmware knows.
  compile_into objects -D_LIBCPP_SRC_INCLUDE_OVERRIDABLE_FUNCTION_H \
    -DOVERRIDABLE_FUNCTION=_LIBCPP_WEAK "$libcxx"/{new,new_handler}.cpp
  archive "out/$TRIPLE/lib/libc++.a" objects/*.o
  echo 'INPUT(-lc++)' | tee "out/$TRIPLE"/lib/lib{stdc++,stdc++_nano,c++abi}.a \
    >"out/$TRIPLE/lib/libsupc++.a"
  mkdir -p "out/$TRIPLE/usr/include/c++"
  ln -s ../../../../include/libc++-bare-metal "out/$TRIPLE/usr/include/c++/v1"
}
