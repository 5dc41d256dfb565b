# shellcheck shell=bash
# The tuned ferry writes the same bytes as the untuned one in $1, for Lua in $2 and GoogleTest in $3.
source "$(dirname "$0")/../lib.sh"
untuned=$1 lua=$2/src googletest=$3/usr/src/googletest/googletest
if cmp -s "$untuned" "$FERRY"; then fail "both executables are the same"; fi

build_for_gpus() {
  local gpu kernel
  for gpu in gfx906 gfx942 gfx1201; do
    for kernel in execution/kernels/{cross-lane.hip,math.c,work-items.cl} paths/kernels/arithmetic.c; do
      cc -mcpu=$gpu -O2 "$HERE/../gpu/$kernel" -o "$gpu-${kernel##*/}.hsaco"
    done
  done
}

build_firmware() { cc -Os -g -c "$lua"/l{code,gc,parser,strlib,vm}.c -I "$HERE/../projects/lua-include"; }

build_for_linux() {
  local interpreter=(-I "$HERE/../projects/lua-include") source
  for source in "$lua"/*.c; do
    [[ $source == */luac.c ]] || interpreter+=("$source")
  done
  cc -O2 -g "${interpreter[@]}" -o lua-fast
  cc -Os -flto "${interpreter[@]}" -o lua-small
  cc -O0 -g "${interpreter[@]}" -o lua-plain
  cxx -O3 -g -c "$googletest"/src/gtest{,-port}.cc -I "$googletest" -I "$googletest/include"
}

# Each takes its turn in the same folders, whose names go into the debug information.
mkdir bin
ln -s "$TREE/.." lib
for executable in "$untuned" "$FERRY"; do
  cp "$executable" bin/ferry
  [[ ! -d output ]] || mv output expected
  mkdir output
  (
    FERRY=$PWD/bin/ferry
    cd output
    case $TARGET in
    amdgcn-*) build_for_gpus ;;
    *-none-*) build_firmware ;;
    *) build_for_linux ;;
    esac
  )
done
[[ -n $(ls output) ]] || fail "nothing was built"
diff --recursive expected output
