# shellcheck shell=bash
# A flag whose runtime the row lacks is named, before anything is compiled.
source "$(dirname "$0")/../lib.sh"

write_hello
for flag in -fsanitize=address -fsanitize=safe-stack -fopenmp -fopenmp=libgomp -fxray-instrument \
  -fmemory-profile; do
  expect_error "cannot link with '$flag': $TARGET has no |unsupported option '$flag'" cc $flag hello.c
  expect_absent a.out
done
expect_error "'-fsanitize=address': $TARGET has no runtime" cc -fsanitize=address hello.c
expect_error "'-fopenmp': $TARGET has no OpenMP" cc -fopenmp hello.c
[[ $TARGET == *-gnu ]] || expect_error "'-pg': $TARGET has no" cc -pg hello.c
expect_no_temporaries

# These need none, or one that the user brings.
cc -fopenmp-simd -fsanitize=undefined -fsanitize-trap=all hello.c -o trapping
expect_equal "$(run ./trapping)" hello
cc -fsanitize=address -c hello.c
ferry ar rc libomp.a
cc -fopenmp -L. hello.c -o own
expect_equal "$(run ./own)" hello
