# shellcheck shell=bash
# Autoconf and libtool: SQLite, from the sources in $1, as a static and a shared library.
source "$(dirname "$0")/projects.sh"

copy_upstream "$1"
set_up
enter_toolchain
prefix=$SCRATCH/prefix
quietly ./configure --host="$TARGET" --prefix="$prefix" --disable-tcl CFLAGS=-O0
quietly make install
expect_equal "$(changed_by make)" ""

# The same shell, linked with each library as pkg-config describes it.
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra shared < <(pkg-config --libs sqlite3)
read -ra static < <(pkg-config --libs --static sqlite3)
"$CC" -c shell.c
"$CC" shell.o "${shared[@]}" -Wl,-rpath,"$prefix/lib" -o shared-shell
"$CC" shell.o "${static[@]}" -static -o static-shell
"$READELF" -d shared-shell | expect_match 'NEEDED.*libsqlite3\.so\.0'
"$READELF" -d static-shell | expect_no_match NEEDED

for shell in "$prefix/bin/sqlite3" ./shared-shell ./static-shell; do
  rm -f test.db
  expect_equal "$(run "$shell" test.db <"$HERE/workload.sql" | xargs)" \
    "2000|2668667000|1000.5 1999,1992,1985 ok"
done
