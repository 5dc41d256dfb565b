# shellcheck shell=bash
# llvm-runtimes.sh LLVM libcxxabi|libunwind SUPPORT: that library's own tests, or those that the
# pattern in ONLY names.
source "$(dirname "$0")/../lib.sh"

llvm=$1 library=$2 support=$3/libcxx/test/support

# Whether the test's own REQUIRES, UNSUPPORTED and XFAIL lines expect it to pass here.
applies() {
  case $1 in
  aix_* | eh_frame_fde_pc_range | unwind_scalable_vectors | forced_unwind4) false ;; # Other systems.
  noexception*) false ;; # For a library built without exceptions.
  aarch64_* | bad_unwind_info | floatregister) [[ $TARGET == aarch64* ]] ;;
  signal_frame) [[ $TARGET != arm* ]] ;;
  *) true ;;
  esac
}

flags=(-w -funwind-tables -D_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS -I"$support"
  -I"$llvm"/{libcxx/src,libunwind/include,libcxxabi/test})
passed=0 failed=()
for source in "$llvm/$library"/test/${ONLY:-*}.pass.cpp; do
  name=$(basename "$source" .pass.cpp)
  applies "$name" || continue
  if [[ $name == guard_threaded_test ]]; then
    # Its 50 rounds of a hundred spinning threads would take many minutes on two cores.
    sed 's/TestSamples = 50/TestSamples = 1/' "$source" >fewer-rounds.cpp
    source=fewer-rounds.cpp
  fi
  own=(-std=c++23)
  ! grep -q 'REQUIRES: c++03 ||' "$source" || own=(-std=c++14)
  # This one file needs more GOT entries than 16-bit offsets reach.
  [[ $name != catch_multi_level_pointer || $TARGET != mips* ]] || own+=(-mxgot)
  # libunwind's tests look their own functions up with dladdr().
  [[ $library != libunwind ]] || own+=(-rdynamic)
  [[ $name != *.compile ]] || own+=(-fsyntax-only)
  if cxx "${flags[@]}" "${own[@]}" "$source" -o program &&
    { [[ $name == *.compile ]] || run ./program >/dev/null; }; then
    ((++passed))
  else
    failed+=("$name")
  fi
done
echo "$passed passed"
expect_equal "${failed[*]}" ""
((passed > 0))
