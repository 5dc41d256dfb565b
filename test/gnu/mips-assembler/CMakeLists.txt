# The MIPS assembler against GNU as. README.md describes the tests.

add_executable(generate-mips-macros generate.cpp)
ferry_own_code(generate-mips-macros)

ferry_test(directives.sh
  TARGETS mipsel-linux-musl mips-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabin32)
ferry_test(hazards.sh TARGETS mips-linux-musl mips64el-linux-muslabin32)

# _ferry_mips_macros(NAME TRIPLE FIRST_SEED COUNT ARCH [FLAG...] [CONFORMANCE])
function(_ferry_mips_macros name triple)
  ferry_test(macros.sh NAME macros-${name} TARGETS ${triple}
    ARGS $<TARGET_FILE:generate-mips-macros> ${ARGN})
endfunction()

_ferry_mips_macros(few mipsel-linux-musl 1 2000 mips32r2 -mfpxx)
_ferry_mips_macros(few mips-linux-muslsf 1 1000 mips32r2 -msoft-float -mmicromips)
_ferry_mips_macros(few mipsisa32r6el-linux-musl 1 1000 mips32r6)
_ferry_mips_macros(few mips64-linux-muslabi64 1 2000 mips64r2)
_ferry_mips_macros(few mips64el-linux-muslabin32 1 1000 mips3)
# These seeds give `ddiv $0,$3`, and a division of words by 0xffffffff.
_ferry_mips_macros(wide-division mips64-linux-muslabi64 182770 20 mips64r2)
_ferry_mips_macros(word-division mips64-linux-muslabi64 186370 20 mips64r2)

# Every machine gets seeds of its own.
set(first_seed 10001)
set(count 10000)
macro(_ferry_many_mips_macros name triple)
  _ferry_mips_macros(${name} ${triple} ${first_seed} ${count} ${ARGN} CONFORMANCE)
  math(EXPR first_seed "${first_seed} + ${count}")
endmacro()

foreach(triple mips-linux-musl mipsel-linux-musl)
  _ferry_many_mips_macros(mips1 ${triple} mips1 -mfp32)
  _ferry_many_mips_macros(mips2 ${triple} mips2 -mfpxx)
  _ferry_many_mips_macros(mips32r2 ${triple} mips32r2 -mfpxx)
endforeach()
_ferry_many_mips_macros(fp64 mipsel-linux-musl mips32r2 -mfp64)
_ferry_many_mips_macros(xgot mipsel-linux-musl mips32r2 -mfp32 -mxgot)
_ferry_many_mips_macros(mips32 mips-linux-muslsf mips32 -msoft-float)
_ferry_many_mips_macros(micromips mipsel-linux-muslsf mips32r2 -msoft-float -mmicromips)
_ferry_many_mips_macros(mips32r6 mipsisa32r6el-linux-musl mips32r6)
foreach(triple mips64-linux-muslabi64 mips64el-linux-muslabi64 mips64el-linux-muslabin32)
  _ferry_many_mips_macros(mips64r2 ${triple} mips64r2)
endforeach()
_ferry_many_mips_macros(mips3 mips64el-linux-muslabi64 mips3)
_ferry_many_mips_macros(mips64r6 mips64el-linux-muslabi64 mips64r6)
_ferry_many_mips_macros(octeon mips64-linux-muslabi64 octeon)
_ferry_many_mips_macros(xgot mips64-linux-muslabi64 mips64r2 -mxgot)
_ferry_many_mips_macros(big-endian mips64el-linux-muslabin32 mips64 -EB)
