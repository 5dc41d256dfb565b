ferry_gpu_test(mended mended-test.cpp)
