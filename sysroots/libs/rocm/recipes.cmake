ferry_recipe(rocm/device-library TARGETS ${gpu_rows} USES compiler NEEDS clang/resource-dir
  SOURCES llvm=LLVM_SOURCE rocm=ROCM_LIBRARIES rocm-source=ROCM_SOURCE
  FILES additions/*.c additions/include/* PATCHES patches)
