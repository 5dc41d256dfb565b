ferry_targets_where(musl_rows libc musl)
ferry_targets_where(bare_rows libc picolibc)

ferry_test(bad-files.sh)
ferry_test(cpu-files.sh)
ferry_test(programs.sh TARGETS ${musl_rows})
ferry_test(firmware.sh TARGETS ${bare_rows})
ferry_test(kernels.sh TARGETS amdgcn-amd-amdhsa)
ferry_test(occupancy.sh TARGETS amdgcn-amd-amdhsa)
