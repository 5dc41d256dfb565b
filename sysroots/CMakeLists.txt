# What is below libs/ runs on the targets.
ferry_library(ferry-sysroots EXCEPT libs)
target_link_libraries(ferry-sysroots PUBLIC ferry::llvm)
foreach(name GCC GLIBC MUSL PICOLIBC)
  set_property(SOURCE locate/library_set.cpp APPEND PROPERTY COMPILE_DEFINITIONS
    FERRY_${name}_VERSION="${FERRY_${name}_VERSION}")
endforeach()

include(engine/recipe.cmake)
foreach(libc glibc musl picolibc)
  ferry_targets_where(${libc}_rows libc ${libc})
endforeach()
ferry_targets_where(gpu_rows backend amdgpu)
# A library comes after those whose shared recipes it needs.
foreach(library clang linux glibc musl picolibc compiler-rt libunwind libcxx rocm hip)
  include(libs/${library}/recipes.cmake)
endforeach()
ferry_uninstall_dropped_recipes()
