#!/usr/bin/env bash
# Several GPUs in one command.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

write_waves
prefix=hipv4-amdgcn-amd-amdhsa--

for source in wave.cl wave.c wave.hip; do
  expect_silent gpu --offload-arch=gfx942:xnack- --offload-arch=gfx11-generic -O2 $source -o both
  expect_equal "$(field both '[.kind, (.gpus[] | .gpu, .codeObjectVersion, .kernels[].name)]')" \
    '["bundle","gfx11-generic",6,"wave","gfx942:xnack-",5,"wave"]'
done

# Clang's tool makes the same bytes of the same code objects, whatever the number of jobs.
gpu -mcpu=gfx1100 -O2 wave.cl -o 1100
gpu --offload-arch=gfx90a -O2 wave.cl -o 90a
clang-offload-bundler-22 --type=o --bundle-align=4096 --output=expected \
  --targets=host-x86_64-unknown-linux-gnu,${prefix}gfx1100,${prefix}gfx90a \
  --input=/dev/null --input=1100 --input=90a
for jobs in 1 4; do
  gpu -j$jobs --offload-arch=gfx90a,gfx1100,gfx90a -O2 wave.cl -o 'a bundle=é'
  cmp expected 'a bundle=é'
done

gpu -mcpu=gfx942 --gpu-bundle-output wave.cl -o lone
expect_equal "$(field lone '[.kind, .gpus[].gpu]')" '["bundle","gfx942"]'

# hipcc's ways to choose give the same bytes as -mcpu.
gpu -mcpu=gfx942 wave.hip -o expected
for flags in "--offload-arch=gfx942,gfx90a --no-offload-arch=gfx90a" \
  "--offload-arch=gfx90a --no-offload-arch=all --amdgpu-target=gfx942 --hip-link --offload-new-driver"; do
  # shellcheck disable=SC2086 # Several flags.
  expect_silent gpu $flags wave.hip -o chosen
  cmp expected chosen
done
gpu --amdgpu-target=gfx906,gfx90a:xnack+:sramecc-,gfx942 --no-offload-arch=gfx90a:sramecc-:xnack+ \
  wave.cl -o chosen
expect_equal "$(field chosen '[.gpus[].gpu]')" '["gfx906","gfx942"]'

# Objects for several GPUs link for any of them.
echo 'float half_of(float x) { return x / 2; }' >half.c
echo 'float half_of(float); kernel void k(global float *x) { *x = half_of(*x); }' >k.cl
gpu --offload-arch=gfx906,gfx942,gfx1201 -O2 -c half.c k.cl
expect_silent gpu --offload-arch=gfx942,gfx1201 k.o half.o wave.cl -o linked
expect_equal "$(field linked '[.gpus[] | .gpu, [.kernels[].name]]')" \
  '["gfx1201",["k","wave"],"gfx942",["k","wave"]]'
gpu -mcpu=gfx906 k.o half.o -o one
expect_complete one k
expect_error "'k.o'.* gfx1201, gfx906, gfx942, not for gfx950" gpu -mcpu=gfx950 k.o half.o
ferry ar rc libhalf.a half.o
expect_error 'static library can serve only one GPU' gpu -mcpu=gfx906 k.o libhalf.a

# One GPU's failure is the bundle's, and is named.
cat >big.cl <<'END'
kernel void big(global int *x) { local int cells[20000]; cells[x[0]] = 1; barrier(1); x[1] = cells[x[2]]; }
END
expect_error 'in the build for gfx942$' gpu --offload-arch=gfx942,gfx950 big.cl -o failed
expect_no_match gfx950 "$SCRATCH/stderr"
expect_absent failed
expect_error "cannot write 'missing/out'" gpu --offload-arch=gfx942,gfx950 wave.cl -o missing/out
expect_no_temporaries
