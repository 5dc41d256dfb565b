# shellcheck shell=bash
source "$CHECKOUT/test/dropin/upstream.sh"
copy_upstream "$(source_dir SQLITE)"
{ ./configure --disable-tcl && make sqlite3.c; } >log 2>&1
race_compilers "sqlite3.c, -O2" 3 -O2 -w -c sqlite3.c
