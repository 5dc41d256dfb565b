# Each C file here checks itself, and is run for every row.

ferry_targets_where(musl_rows libc musl)
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  ferry_test(run-program.sh NAME ${name} TARGETS ${musl_rows} ARGS "${program}")
endforeach()

ferry_test(gcc-libraries.sh TARGETS ${musl_rows})
ferry_test(shared-libc.sh TARGETS ${musl_rows})
ferry_test(n32-file-offsets.sh TARGETS mips64el-linux-muslabin32)
ferry_test(relocatable-tree.sh ARGS "${PROJECT_SOURCE_DIR}" "${FERRY_STAGE}" "${FERRY_CACHE}")
ferry_test(recipe-cache.sh ARGS "${PROJECT_SOURCE_DIR}/sysroots/engine")
