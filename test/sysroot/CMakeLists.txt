ferry_test(debian.sh TARGETS aarch64-linux-gnu arm-linux-gnueabihf mipsel-linux-gnu)
ferry_test(flat.sh TARGETS ${FERRY_MAIN_TARGETS})
