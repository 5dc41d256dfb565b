# Each row's arithmetic against the host's.

ferry_targets_where(gpu_rows libc none)
set(rows ${FERRY_BUILT_TARGETS})
list(REMOVE_ITEM rows "" ${gpu_rows})
ferry_test(compare.sh NAME thousands ARGS 2 TARGETS ${rows})
ferry_test(compare.sh NAME million ARGS 100 TARGETS ${rows} TIMEOUT 3600 CONFORMANCE)
