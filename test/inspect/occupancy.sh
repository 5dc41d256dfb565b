#!/usr/bin/env bash
# Resources and occupancy are what LLVM's remark says, for kernels that meet each limit.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

cat >k.cl <<'END'
#define KERNEL(name, attribute, floats, ...)                                                       \
  kernel attribute void name(global float *x) {                                                    \
    local volatile float cells[floats];                                                            \
    cells[(int)*x] = 1;                                                                            \
    __asm__ volatile("" ::: __VA_ARGS__);                                                          \
  }
#define EXACTLY(size) __attribute__((reqd_work_group_size(size, 1, 1)))
#define UP_TO(size) __attribute__((amdgpu_flat_work_group_size(1, size)))

KERNEL(unlimited, , 1, "v1")
KERNEL(vgprs, , 1, "v129")
KERNEL(sgprs, , 1, "s97")
KERNEL(lds, , 10000, "v1")
KERNEL(group, EXACTLY(704), 1, "v1")
KERNEL(capped, __attribute__((amdgpu_waves_per_eu(1, 2))), 1, "v1")
#if defined __gfx908__ || defined __gfx942__ || defined __gfx950__
KERNEL(agprs, , 1, "v39", "a99")
#endif

#define WITH_GROUPS(floats, top)                                                                   \
  KERNEL(a##floats, EXACTLY(64), floats, top)                                                      \
  KERNEL(b##floats, EXACTLY(192), floats, top)                                                     \
  KERNEL(c##floats, UP_TO(128), floats, top)                                                       \
  KERNEL(d##floats, UP_TO(448), floats, top)                                                       \
  KERNEL(e##floats, UP_TO(1024), floats, top)
WITH_GROUPS(100, "v24")
WITH_GROUPS(480, "v11")
WITH_GROUPS(900, "v50")
WITH_GROUPS(3000, "v3")
WITH_GROUPS(16384, "v32")

kernel __attribute__((amdgpu_waves_per_eu(8))) void spills(global volatile float16 *x) {
  float16 a[14];
#pragma unroll
  for (int i = 0; i < 14; ++i)
    a[i] = x[i + get_local_id(0)];
#pragma unroll
  for (int i = 0; i < 14; ++i)
    x[i] = a[i];
}
END

# compare GPU FLAG...
compare() {
  cc -mcpu="$1" "${@:2}" -w -Rpass-analysis=kernel-resource-usage -fno-caret-diagnostics k.cl \
    -o "$1" 2>remarks
  sed -En 's/.*remark: *(.*): (\S+) \[-Rpass.*/\1=\2/p' remarks | awk -F= '{ value[$1] = $2 }
    /^LDS/ { print value["Function Name"], value["TotalSGPRs"], value["VGPRs"], value["AGPRs"] + 0,
      value["ScratchSize [bytes/lane]"], value["Occupancy [waves/SIMD]"], value["SGPRs Spill"],
      value["VGPRs Spill"], $2 }' >expected
  (($(wc -l <expected) >= 32)) || fail "too few remarks: $(cat remarks)"
  ferry inspect --json "$1" | jq -r '.gpus[].kernels[] | [.name, .sgprs, .vgprs, .agprs,
    .scratchBytes, .occupancy.waves, .sgprSpills, .vgprSpills, .ldsBytes] | join(" ")' |
    diff expected - || fail "the figures differ for $*"
}

for name in gfx{900,908,942,950,1010,1030,1100,1102,1201,11-generic}; do
  compare "$name"
done
compare gfx1101 -mwavefrontsize64
compare gfx1200 -mcumode

limit() { expect_fields "$1" ".gpus[].kernels[] | select(.name == \"$2\") | $3" "$4"; }
occupancy='.occupancy | [.waves, .maxWaves, .limitedBy[]]'
limit gfx942 unlimited "$occupancy" '[8,8]'
limit gfx942 vgprs "$occupancy" '[3,8,"VGPRs"]'
limit gfx942 sgprs "$occupancy" '[7,8,"SGPRs"]'
limit gfx942 lds "$occupancy" '[1,8,"LDS"]'
limit gfx950 lds "$occupancy" '[4,8,"LDS"]'
limit gfx942 group "$occupancy" '[6,8,"group size"]'
limit gfx942 capped "$occupancy" '[2,8,"amdgpu_waves_per_eu"]'
limit gfx942 agprs '[.vgprs, .agprs]' '[40,100]'
limit gfx942 spills '.vgprSpills > 0' true
ferry inspect gfx942 | expect_match 'occupancy +3 of 8 waves per SIMD, limited by VGPRs'
