// picolibc's configuration, the same for every row. Its own build would generate this file.
#pragma once

// No thread-local storage: firmware that brings its own start-up code sets none up.
#define __GLOBAL_ERRNO
// Vendors' linker scripts mark the arrays of constructors apart, as this setting expects.
#define __INIT_FINI_ARRAY
#define __INIT_FINI_FUNCS
#define __PICO_EXIT

#define __PREFER_SIZE_OVER_SPEED
#define __NANO_MALLOC
#define __IEEE_LIBM
#define __ASSERT_VERBOSE

#define __TINY_STDIO
#define __ATOMIC_UNGETC
#define __IO_DEFAULT 'd'
#define __IO_C99_FORMATS
#define __IO_FLOAT_EXACT
#define __IO_LONG_DOUBLE
#define __IO_PERCENT_N
#define __IO_SMALL_ULTOA

#define __HAVE_BITFIELDS_IN_PACKED_STRUCTS
#define __HAVE_COMPLEX
// Without this, CMPLX multiplies by I, which loses -0 and makes NaN of infinity.
#define __HAVE_BUILTIN_COMPLEX 1

#define __PICOLIBC_VERSION__ "1.8.10"
#define __PICOLIBC__ 1
#define __PICOLIBC_MINOR__ 8
#define __PICOLIBC_PATCHLEVEL__ 10
#define __NEWLIB_VERSION__ "4.3.0"
#define _NEWLIB_VERSION __NEWLIB_VERSION__
#define __NEWLIB__ 4
#define __NEWLIB_MINOR__ 3
#define __NEWLIB_PATCHLEVEL__ 0
