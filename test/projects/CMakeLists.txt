ferry_test(lua.sh TARGETS ${FERRY_MAIN_TARGETS} ARGS "${LUA_DIR}")
ferry_test(zlib.sh TARGETS ${FERRY_MAIN_TARGETS} ARGS "${ZLIB_DIR}")
