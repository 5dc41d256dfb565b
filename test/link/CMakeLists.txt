ferry_targets_where(musl_rows libc musl)
ferry_targets_where(glibc_rows libc glibc)
ferry_test(loading.sh TARGETS ${musl_rows} ${glibc_rows})
ferry_test(weak.sh TARGETS ${musl_rows} ${glibc_rows})
ferry_test(static-rule.sh TARGETS aarch64-linux-musl)
ferry_test(soft-float.sh TARGETS mipsel-linux-muslsf)
ferry_test(stale-version-script.sh TARGETS ${FERRY_MAIN_TARGETS})

ferry_test(glibc.sh TARGETS ${glibc_rows})
ferry_test(gcc-objects.sh TARGETS ${glibc_rows})
ferry_test(executable-stack.sh TARGETS ${glibc_rows})
foreach(name atomics floating-point integers threads tls unwind varargs)
  ferry_test(../programs/run-program.sh NAME glibc-${name} TARGETS ${glibc_rows}
    ARGS "${PROJECT_SOURCE_DIR}/test/programs/${name}.c")
endforeach()
ferry_test(gcc-lto.sh TARGETS aarch64-linux-gnu)

ferry_test(debian-sysroot.sh TARGETS aarch64-linux-gnu arm-linux-gnueabihf mipsel-linux-gnu)
ferry_test(flat-sysroot.sh TARGETS ${FERRY_MAIN_TARGETS})
