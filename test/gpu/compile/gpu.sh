# shellcheck shell=bash
# What the tests of compiling for GPUs share. Whether the code is right is for ../execution to show.
# shellcheck source=test/lib.sh
source "$(dirname "$0")/../../lib.sh"

gpu() { "$FERRY" --target=amdgcn-amd-amdhsa "$@"; }

# field FILE FILTER: what jq's FILTER makes of the file's description.
field() { ferry inspect --json "$1" | jq -rc "$2"; }

# functions_in FILE: the names of all its functions, sorted, on one line.
functions_in() {
  llvm-readelf-22 --symbols --wide "$1" | awk '$4 == "FUNC" { print $8 }' | sort -u | xargs
}

# expect_complete FILE KERNEL...: it has just these kernels, and needs no symbol from elsewhere.
expect_complete() {
  expect_equal "$(field "$1" '[.gpus[0].kernels[].name] | sort | join(" ")')" "${*:2}"
  expect_equal "$(llvm-nm-22 --undefined-only "$1")" ""
}

# Writes wave.cl, wave.c and wave.hip, each with a kernel `wave` that needs the device library.
write_waves() {
  cat >wave.cl <<'END'
kernel void wave(global float *x) { x[get_global_id(0)] = tanh(x[get_global_id(0)]); }
END
  cat >wave.c <<'END'
#include <gpuintrin.h>
#include <math.h>
__gpu_kernel void wave(float *x) { x[__gpu_thread_id_x()] = tanhf(x[__gpu_thread_id_x()]); }
END
  cat >wave.hip <<'END'
#include <hip/hip_runtime.h>
extern "C" __global__ void wave(float *x) { x[threadIdx.x] = tanhf(x[threadIdx.x]); }
END
}
