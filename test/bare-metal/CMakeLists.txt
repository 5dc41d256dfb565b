ferry_targets_where(rows libc picolibc)
# One for each kind of start-up code and of semihosting.
set(kinds thumbv6m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabi armv7a-none-eabihf
  aarch64-none-elf mips-none-elf)
set(architectures thumbv7em-none-eabihf aarch64-none-elf mipsel-none-elf)

ferry_test(layout.sh)
ferry_test(program.sh TARGETS ${rows})
ferry_test(host.sh TARGETS ${rows})
ferry_test(faults.sh TARGETS ${kinds})
ferry_test(cxx.sh TARGETS ${rows})
ferry_test(setup.sh TARGETS ${architectures})
ferry_test(run-options.sh TARGETS thumbv7em-none-eabihf)
# These choose among the rows.
if(FERRY_BUILT_TARGETS STREQUAL FERRY_ALL_TARGETS)
  ferry_test(cores.sh)
  ferry_test(newlib-style.sh TARGETS thumbv7em-none-eabihf)
  ferry_test(firmware.sh)
endif()

ferry_test(picolibc-suite.sh TARGETS ${architectures} ENV "PICOLIBC=${PICOLIBC_DIR}" TIMEOUT 3600
  CONFORMANCE)
