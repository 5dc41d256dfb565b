GPUS = gfx90a gfx942 gfx1100
ROCM = /opt/rocm

histogram.hsaco: histogram.hip
	ferry --target=amdgcn-amd-amdhsa $(GPUS:%=--offload-arch=%) -Wall $< -o $@

# The host program is for your own machine, so your own compiler builds it.
histogram: main.c
	$(CC) -O2 -Wall -D__HIP_PLATFORM_AMD__ -I$(ROCM)/include $< \
	  -L$(ROCM)/lib -Wl,-rpath,$(ROCM)/lib -lamdhip64 -o $@

.PHONY: clean
clean:
	$(RM) histogram histogram.hsaco
