foreach(script bad-input bundles c-library command-line gpus hip linking opencl)
  ferry_test(${script}.sh)
endforeach()
