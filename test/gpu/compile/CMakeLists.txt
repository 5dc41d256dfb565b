foreach(script bad-input bundles c-library command-line gpus hip linking opencl symbols
               union-convention)
  ferry_test(${script}.sh)
endforeach()
ferry_test(strings.sh TARGETS aarch64-linux-musl)
