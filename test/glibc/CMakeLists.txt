ferry_targets_where(glibc_rows libc glibc)
ferry_test(linkage.sh TARGETS ${glibc_rows})
ferry_test(mixing.sh TARGETS ${glibc_rows})
ferry_test(executable-stack.sh TARGETS ${glibc_rows})
foreach(name atomics floating-point integers threads tls unwind varargs)
  ferry_test(../programs/run-program.sh NAME ${name} TARGETS ${glibc_rows}
    ARGS "${PROJECT_SOURCE_DIR}/test/programs/${name}.c")
endforeach()
ferry_test(gcc-lto.sh TARGETS aarch64-linux-gnu)
