# shellcheck shell=bash
# Only the soft-float MIPS row has a C++ library in every build.
BENCH_TARGETS=("${BENCH_TARGETS[@]/%mipsel-linux-musl/mipsel-linux-muslsf}")
cp -R "$(source_dir GOOGLETEST)"/usr/src/googletest/googletest/{include,samples,src} .
for flags in "-O0 -g" -O2; do
  # shellcheck disable=SC2016 # The script expands these.
  race_builds "GoogleTest and a sample, C++, $flags" 3 '
    for f in src/gtest-all.cc src/gtest_main.cc samples/sample1.cc samples/sample1_unittest.cc; do
      $CXX -std=c++17 '"$flags"' -I. -Iinclude -c $f
    done'
done
