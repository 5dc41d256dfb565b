#!/usr/bin/env bash
# `ferry targets`, and the table in the manual.
source "$(dirname "$0")/../lib.sh"

table=$HERE/../../backends/target/targets.json
fields='[.[] | {triple, aliases, cpu, floatAbi, libc}]'
expect_equal "$(ferry targets --json | jq "$fields")" "$(jq "$fields" "$table")"
ferry targets | expect_match '^armv7-linux-musleabihf +armv7-a vfpv3-d16 +hard +musl +armv7l-'
expect_error "unrecognised option '--xml'" ferry targets --xml
ferry targets --help | expect_match '--json'

# Each line is a row as docs/targets.md must have it.
jq -r '.[] | "| `\(.triple)` | \([.cpu, .fpu] | map(values) | join(", ")) | \(.floatAbi) | " +
       "\(.libc) | \(.qemuCpu // "") | \(.aliases | map("`\(.)`") | join(" ")) |"' "$table" >rows
# shellcheck disable=SC2016 # The backquotes are Markdown.
grep -E '^\| `[a-z0-9_.]+-[a-z0-9-]+` \|' "$HERE/../../docs/targets.md" | diff - rows
