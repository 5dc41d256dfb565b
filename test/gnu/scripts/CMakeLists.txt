# Linker scripts against GNU ld. README.md describes the tests.

add_executable(generate-script generate.cpp)
ferry_own_code(generate-script)

set(first_seed 1)
foreach(machine arm aarch64 mips)
  set(generated $<TARGET_FILE:generate-script> ${machine})
  ferry_test(fixed.sh NAME fixed/${machine} ARGS ${machine})
  ferry_test(generated.sh NAME few/${machine} ARGS ${generated} ${first_seed} 60)
  math(EXPR first_seed "${first_seed} + 60")
  ferry_test(generated.sh NAME many/${machine} ARGS ${generated} ${first_seed} 1000 CONFORMANCE)
  math(EXPR first_seed "${first_seed} + 1000")
endforeach()

ferry_test(projects.sh ARGS "${PICO_SDK_DIR}" "${MICROPYTHON_DIR}" "${U_BOOT_DIR}" CONFORMANCE)
