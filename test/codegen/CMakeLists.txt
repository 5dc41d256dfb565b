# The back ends' hard paths. check.h says how a test is written.

# _ferry_codegen_test(NAME SOURCE "FLAGS" TARGETS triple... [ENV CPU=model])
function(_ferry_codegen_test name source flags)
  separate_arguments(flags)
  ferry_test(check.sh NAME ${name} ARGS ${source} ${flags} ${ARGN})
endfunction()

ferry_targets_where(musl libc musl)
foreach(backend aarch64 mips)
  ferry_targets_where(rows backend ${backend})
  set(${backend} "")
  foreach(triple IN LISTS rows)
    if(triple IN_LIST musl)
      list(APPEND ${backend} ${triple})
    endif()
  endforeach()
endforeach()

_ferry_codegen_test(register-pressure register-pressure.c -O2 TARGETS ${musl})

# At -O0 a different register allocator has to keep its spills out of the loops.
foreach(level O0 O2)
  _ferry_codegen_test(mips-atomics-${level} mips-atomics.c -${level} TARGETS ${mips})
endforeach()
ferry_test(mips-large-arguments.sh TARGETS mipsel-linux-muslsf mips-linux-musl
  mips64-linux-muslabi64 mips64el-linux-muslabin32)
_ferry_codegen_test(mips-select mips-select.c -O2 TARGETS mipsisa32r6el-linux-musl)
foreach(level O0 O2)
  _ferry_codegen_test(mips-large-call-frame-${level} mips-large-call-frame.c -${level}
    TARGETS mipsel-linux-muslsf mips64-linux-muslabi64)
endforeach()
_ferry_codegen_test(mips-int128-arguments mips-int128-arguments.c -O2
  TARGETS mips64-linux-muslabi64 mips64el-linux-muslabin32)

set(armv7 armv7-linux-musleabihf armeb-linux-musleabi)
foreach(mode arm thumb)
  foreach(test bit-fields multiply register-pairs)
    _ferry_codegen_test(${mode}-${test} arm-${test}.c "-O2 -m${mode}" TARGETS ${armv7})
  endforeach()
  set(neon "-O2 -m${mode} -mfpu=neon")
  _ferry_codegen_test(${mode}-neon-memory arm-neon-memory.c "${neon}" TARGETS armv7-linux-musleabihf)
  _ferry_codegen_test(${mode}-neon-memory arm-neon-memory.c "${neon} -mfloat-abi=softfp"
    TARGETS armeb-linux-musleabi)
  _ferry_codegen_test(${mode}-neon-pressure register-pressure.c "${neon}"
    TARGETS armv7-linux-musleabihf)
endforeach()

_ferry_codegen_test(aarch64-combiner aarch64-combiner.c
  "-O3 -ffp-contract=fast -march=armv8.2-a+fp16" TARGETS ${aarch64} ENV CPU=cortex-a76)
