ferry_targets_where(gpu_targets backend amdgpu)

file(GLOB_RECURSE gpu_libc CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/sysroots"
  "${PROJECT_SOURCE_DIR}/sysroots/gpu/libc/*")
ferry_recipe(device-library TARGETS ${gpu_targets} USES compiler NEEDS clang-headers resource-dir
  SOURCES llvm=LLVM_SOURCE rocm=ROCM_LIBRARIES rocm-source=ROCM_SOURCE
  FILES ${gpu_libc} patches/device-library-newer-gpus.patch)

ferry_recipe(hip-headers TARGETS ${gpu_targets} NEEDS clang-headers libcxx-headers musl-headers
  SOURCES hip=HIP_HEADERS musl=MUSL
  FILES gpu/libcxx-config.h patches/hip-headers.patch)
