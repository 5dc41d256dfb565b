ferry_gpu_test(paths
  addressing-test.cpp
  arithmetic-test.cpp
  control-flow-test.cpp
  path-test.cpp
  registers-test.cpp
  selectors.cpp
  unsimulated-test.cpp)
