# shellcheck shell=bash
# Meson: TinyXML-2 as a shared library, from the sources in $1.
source "$(dirname "$0")/projects.sh"

copy_upstream "$1"
set_up
quietly meson setup build --cross-file "$TOOLCHAIN/meson.ini" -Dtests=true
quietly ninja -C build -j1
ferry readelf -d build/xmltest | expect_match 'NEEDED.*libtinyxml2\.so'
quietly meson test -C build --verbose --timeout-multiplier 0
expect_match 'Pass [0-9]{3}, Fail 0' "$SCRATCH/log"

ninja -C build | expect_match 'no work to do'
touch tinyxml2.h
expect_equal "$(changed_by ninja -C build -j1)" "tinyxml2.cpp.o xmltest.cpp.o"
