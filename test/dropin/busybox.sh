# shellcheck shell=bash
# BusyBox's default configuration, from the sources in $1, with any further arguments as compiler
# flags. The applets below keep their state behind pointers that they declare const and set once.
source "$(dirname "$0")/projects.sh"

copy_upstream "$1"
ferry setup "$TARGET" toolchain "${@:2}" >/dev/null
PATH=$PWD/toolchain/bin:$PATH
quietly make CROSS_COMPILE="$TARGET-" defconfig
quietly make CROSS_COMPILE="$TARGET-" busybox

printf '%s\n' 'a 1' 'b 2' >old
printf '%s\n' 'a 1' 'b 5' >new
# shellcheck disable=SC2016 # awk expands it.
expect_equal "$(run ./busybox awk '{ sum += $2 } END { print sum }' new)" 6
expect_status 1 run ./busybox diff old new >changes
expect_match '^\+b 5$' changes
run ./busybox top -b -n 1 >processes
expect_match 'PID +PPID +USER' processes
expect_status 0 run ./busybox test 2 -gt 1 -a -f old
expect_status 1 run ./busybox test 1 -gt 2

# shellcheck disable=SC2016 # ash expands it.
expect_equal "$(run ./busybox ash -c 'f() { echo $(($1 * 7)); }; for n in 1 6; do f $n; done')" $'7\n42'
# An interactive shell starts the line editor.
# shellcheck disable=SC2016 # ash expands it.
echo 'echo $((6 * 7))' | HISTFILE=history run ./busybox ash -i >session 2>&1
expect_match ' 42$' session
