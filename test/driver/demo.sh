#!/usr/bin/env bash
# What `./build.sh demo` shows.
source "$(dirname "$0")/../lib.sh"

read -ra main <<<"$MAIN_TARGETS"
"$HERE/../demo/demo.sh" "$FERRY" out "${main[@]}" >shown
expect_equal "$(grep '^Hello' shown | xargs)" "Hello from aarch64 Hello from armv7l Hello from mips"
ferry readelf --file-header --dyn-syms --wide out/saxpy.hsaco >gpu
expect_match 'AMDGPU - HSA' gpu
expect_match 'gfx942' gpu
expect_match 'saxpy\.kd' gpu
expect_error 'GPU code object' ferry run out/saxpy.hsaco
