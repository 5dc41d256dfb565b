ferry_test(memory.sh ARGS "${PROJECT_SOURCE_DIR}/packaging/tuning/memory.cmake")
if(NOT FERRY_TUNING STREQUAL none)
  ferry_test(same-output.sh TARGETS ${FERRY_MAIN_TARGETS} thumbv7em-none-eabihf amdgcn-amd-amdhsa
             ARGS "${FERRY_STAGE}/bin/ferry" "${LUA_DIR}" "${GOOGLETEST_DIR}")
endif()
