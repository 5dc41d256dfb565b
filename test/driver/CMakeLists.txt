ferry_targets_where(musl_targets libc musl)

foreach(script choosing-a-target damaged-tree host-isolation inputs-and-outputs jobserver
               libraries-follow-flags openwrt-flags parallel targets)
  ferry_test(${script}.sh)
endforeach()
foreach(script bad-input linker-flags run)
  ferry_test(${script}.sh TARGETS ${FERRY_MAIN_TARGETS})
endforeach()
ferry_test(queries.sh TARGETS ${musl_targets})
ferry_test(run-picks-a-cpu.sh)
ferry_test(demo.sh)
