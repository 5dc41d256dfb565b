foreach(script crash interrupts many saved-files unwritable)
  ferry_test(${script}.sh)
endforeach()
ferry_test(same-bytes.sh TARGETS ${FERRY_MAIN_TARGETS})
