#!/bin/bash
# Static constructors, new, RTTI and containers work without exceptions.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

expect_silent cxx -Os "$HERE/programs/freestanding.cpp" -fno-exceptions -o program.elf
expect_equal "$(run program.elf)" '+global +local 4 1 1 1 38 8 1 -local -global '
expect_status 134 run program.elf out-of-range 2>errors
expect_match 'out_of_range' errors
expect_error 'exceptions disabled' cxx -fsyntax-only -x c++ - <<<'void f() { throw 1; }'
