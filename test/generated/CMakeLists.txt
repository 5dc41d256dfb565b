# Seeded programs of kinds that Csmith never writes. README.md describes them.

add_executable(generate-cases generate.cpp)
ferry_own_code(generate-cases)

# _ferry_generated_test(NAME TRIPLE FIRST_SEED COUNT [FLAG...] [CONFORMANCE])
function(_ferry_generated_test name triple)
  ferry_test(compare.sh NAME ${name} TARGETS ${triple} TIMEOUT 1800
    ARGS $<TARGET_FILE:generate-cases> ${ARGN})
endfunction()

foreach(triple IN LISTS FERRY_MAIN_TARGETS)
  _ferry_generated_test(few ${triple} 1 60)
endforeach()
foreach(triple aarch64_be-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabin32
               thumbv6m-none-eabi)
  _ferry_generated_test(few ${triple} 1 20)
endforeach()

# Every machine gets seeds of its own, since most faults are in code that they all share.
set(first_seed 101)
set(count 140)
macro(_ferry_many_seeds name triple)
  _ferry_generated_test(many${name} ${triple} ${first_seed} ${count} ${ARGN} CONFORMANCE)
  math(EXPR first_seed "${first_seed} + ${count}")
endmacro()

ferry_targets_where(rows libc musl)
foreach(triple IN LISTS rows ITEMS thumbv6m-none-eabi thumbv7em-none-eabihf)
  _ferry_many_seeds("" ${triple})
endforeach()
_ferry_many_seeds(-sve aarch64-linux-musl -march=armv9-a)
_ferry_many_seeds(-neon armv7-linux-musleabihf -mfpu=neon-vfpv4)
_ferry_many_seeds(-thumb armv7-linux-musleabihf -mthumb -mfpu=neon)
_ferry_many_seeds(-neon armeb-linux-musleabi -mfpu=neon -mfloat-abi=softfp)
_ferry_many_seeds(-mve thumbv8m.main-none-eabihf -mcpu=cortex-m55)
_ferry_many_seeds(-msa mips64el-linux-muslabi64 -march=mips64r5 -mmsa)
