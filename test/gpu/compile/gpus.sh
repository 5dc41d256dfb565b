#!/usr/bin/env bash
# Every GPU, target id, wave size and code object version.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

write_waves
# The library picks its cross-lane instructions by the GPU, and the wrong ones do not compile.
cat >scan.cl <<'END'
int __ockl_sdot4(char4, char4, int, bool);
kernel void scan(global int *x) {
  x[0] = sub_group_scan_inclusive_add(x[get_global_id(0)]) + work_group_reduce_max(x[1]);
  x[1] = __ockl_sdot4(as_char4(x[2]), as_char4(x[3]), x[4], false);
}
END

# check GPU EXPECTED_ID WAVE_SIZE VERSION FLAG...
check() {
  expect_silent gpu -mcpu="$1" "${@:5}" -o k.hsaco
  expect_equal "$(field k.hsaco '.gpus[] | [.gpu, .kernels[0].waveSize, .codeObjectVersion]')" \
    "[\"$2\",$3,$4]"
  llvm-readelf-22 --file-header k.hsaco >header
  expect_match "Flags:.* ${2%%:*}(,|$)" header
  expect_match "ABI Version: +$(($4 - 2))$" header
  expect_equal "$(llvm-nm-22 --undefined-only k.hsaco)" ""
}

for name in gfx{900,906,908,90a,90c,942,950,1013,1030,1100,1101,1102,1151,1200,1201} \
  gfx{9,9-4,10-1,10-3,11,12}-generic; do
  size=64 version=5
  [[ $name == gfx9* ]] || size=32
  [[ $name != *-generic ]] || version=6
  check "$name" "$name" $size $version -O2 wave.c
  check "$name" "$name" $size $version -O2 -cl-std=CL2.0 scan.cl
done

for name in gfx90a gfx1030 gfx1201; do
  check $name $name 64 5 -O0 -mwavefrontsize64 -cl-std=CL2.0 scan.cl
done
check gfx1201 gfx1201 32 5 -O0 -cl-std=CL2.0 scan.cl
check gfx1100 gfx1100 32 5 -mwavefrontsize64 -mwavefrontsize32 wave.cl
check gfx1100 gfx1100 64 6 -mwavefrontsize64 -mcode-object-version=6 wave.hip
check gfx12-generic gfx12-generic 32 6 wave.hip
check gfx942:xnack- gfx942:xnack- 64 5 wave.hip
check gfx90a:xnack+:sramecc- gfx90a:sramecc-:xnack+ 64 6 -mcode-object-version=6 wave.cl
expect_match 'xnack\+, sramecc-' header

# The same holds when the linker generates the code.
check gfx906:sramecc+:xnack- gfx906:sramecc+:xnack- 64 5 -cl-std=CL2.0 wave.c scan.cl
expect_match 'xnack-, sramecc\+' header
check gfx11-generic gfx11-generic 64 6 -mwavefrontsize64 -cl-std=CL2.0 wave.c scan.cl

# gfx950 has no global wave sync, though the library is too old to know it.
cat >grid.c <<'END'
#include <gpuintrin.h>
void __ockl_grid_sync(void);
__gpu_kernel void meet(void) { __ockl_grid_sync(); }
END
gpu -mcpu=gfx90a -O2 -S grid.c -o - | expect_match ds_gws_barrier
for name in gfx950 gfx9-4-generic gfx1201; do
  gpu -mcpu=$name -O2 -S grid.c -o - | expect_no_match ds_gws_barrier
done
