// Prints how often each byte occurs in standard input, counted on the GPU.
#include <hip/hip_runtime_api.h>

#include <err.h>
#include <stdio.h>

enum { groups = 32, groupSize = 256, chunkSize = 1 << 20 };

#define CHECK(call) check(call, #call)

static void check(hipError_t error, const char *call) {
  if (error != hipSuccess)
    errx(1, "%s: %s", call, hipGetErrorString(error));
}

int main(int count, char **arguments) {
  if (count != 2)
    errx(2, "usage: histogram CODE-OBJECT <FILE");
  hipModule_t module;
  hipFunction_t kernel;
  CHECK(hipModuleLoad(&module, arguments[1]));
  CHECK(hipModuleGetFunction(&kernel, module, "histogram"));

  static unsigned char chunk[chunkSize];
  unsigned counts[256];
  unsigned long long totals[256] = {0};
  void *gpuChunk, *gpuCounts;
  CHECK(hipMalloc(&gpuChunk, sizeof chunk));
  CHECK(hipMalloc(&gpuCounts, sizeof counts));

  for (size_t size; (size = fread(chunk, 1, sizeof chunk, stdin)) > 0;) {
    void *values[] = {&gpuChunk, &size, &gpuCounts};
    CHECK(hipMemcpy(gpuChunk, chunk, size, hipMemcpyHostToDevice));
    CHECK(hipMemset(gpuCounts, 0, sizeof counts));
    CHECK(hipModuleLaunchKernel(kernel, groups, 1, 1, groupSize, 1, 1, 0, NULL, values, NULL));
    CHECK(hipMemcpy(counts, gpuCounts, sizeof counts, hipMemcpyDeviceToHost));
    for (int value = 0; value < 256; ++value)
      totals[value] += counts[value];
  }
  if (ferror(stdin))
    err(1, "cannot read standard input");

  for (int value = 0; value < 256; ++value)
    if (totals[value] > 0)
      printf("%02x %llu\n", value, totals[value]);
  return 0;
}
