ferry_test(inspection.sh TARGETS ${FERRY_MAIN_TARGETS})
ferry_test(editing.sh TARGETS ${FERRY_MAIN_TARGETS})
ferry_test(bad-input.sh)
ferry_test(target-tools.sh TARGETS ${FERRY_MAIN_TARGETS})
