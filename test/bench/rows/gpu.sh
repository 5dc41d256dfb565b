# shellcheck shell=bash
# Clang gets the same device libraries and HIP headers, laid out as ROCm has them.
sysroot=$TREE/amdgcn-amd-amdhsa
mkdir bitcode
cp "$(source_dir ROCM_LIBRARIES)"/usr/lib/llvm-17/lib/clang/17/amdgcn/bitcode/*.bc bitcode
ferry=("$FERRY" --target=amdgcn-amd-amdhsa -O2)
clang=(clang-22 --rocm-device-lib-path=bitcode -mcode-object-version=5 -O2)
hip=(--offload-device-only --hip-version=5.7.0 -nogpuinc -nostdlibinc
  -stdlib++-isystem "$sysroot/hip/c++" -idirafter "$sysroot/hip/include"
  -include "$sysroot/hip/include/hip/prelude.h" -D__AMDGCN_WAVEFRONT_SIZE=64)

cat >wave.cl <<'END'
kernel void wave(global const float *x, global float *y, float decay) {
  size_t i = get_global_id(0);
  y[i] = exp(-decay * x[i]) * sin(x[i]) + sqrt(x[i]);
}
END
cat >wave.hip <<'END'
#include <hip/hip_runtime.h>
extern "C" __global__ void wave(const float *x, float *y, float decay) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = expf(-decay * x[i]) * sinf(x[i]) + sqrtf(x[i]);
}
END

contender ferry "${ferry[@]}" -mcpu=gfx942 wave.cl -o wave.hsaco
contender clang "${clang[@]}" --target=amdgcn-amd-amdhsa -mcpu=gfx942 wave.cl -o wave.hsaco
race "OpenCL kernel with math" amdgcn 21

contender ferry "${ferry[@]}" -mcpu=gfx942 wave.hip -o wave.hsaco
contender clang "${clang[@]}" "${hip[@]}" --offload-arch=gfx942 --no-gpu-bundle-output wave.hip \
  -o wave.hsaco
race "HIP kernel" amdgcn 7

gpus=(gfx906 gfx908 gfx90a gfx942 gfx1030 gfx1100)
for_each_gpu=("${gpus[@]/#/--offload-arch=}")

# Clang has no one command for this, so it gets a script that uses every core.
cat >bundle.sh <<END
printf '%s\n' ${gpus[*]} | xargs -P $(nproc) -I GPU \
  ${clang[*]} --target=amdgcn-amd-amdhsa -mcpu=GPU wave.cl -o GPU
clang-offload-bundler-22 --type=o --output=wave.hsaco --input=/dev/null ${gpus[*]/#/--input=} \
  --targets=host-x86_64-unknown-linux-gnu$(printf ',hipv4-amdgcn-amd-amdhsa--%s' "${gpus[@]}")
END
contender ferry "${ferry[@]}" "${for_each_gpu[@]}" wave.cl -o wave.hsaco
contender clang sh -e bundle.sh
race "OpenCL kernel, bundle for six GPUs" amdgcn 11

contender ferry "${ferry[@]}" "${for_each_gpu[@]}" wave.hip -o wave.hsaco
contender clang "${clang[@]}" "${hip[@]}" "${for_each_gpu[@]}" wave.hip -o wave.hsaco
race "HIP kernel, bundle for six GPUs" amdgcn 3
