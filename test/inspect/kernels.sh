#!/usr/bin/env bash
# A kernel's arguments and resources.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

cat >k.cl <<'END'
kernel __attribute__((reqd_work_group_size(16, 4, 1)))
void blend(uint count, global const float4 *in, local float *extra, global float *out) {
  local float tile[256];
  volatile float own[50];
  tile[get_local_id(0)] = own[count] + in[get_global_id(0)].x + extra[1];
  barrier(CLK_LOCAL_MEM_FENCE);
  *out = tile[count];
}
END
cc -mcpu=gfx942 -cl-kernel-arg-info k.cl -o k.hsaco
kernel='.gpus[0].kernels[0]'
expect_fields k.hsaco "[$kernel.arguments[] | select(.hidden | not) | [.name, .type, .kind, .offset, .size]]" \
  "$(jq -c . <<<'[["count", "uint", "by_value", 0, 4], ["in", "float4*", "global_buffer", 8, 8],
    ["extra", "float*", "dynamic_shared_pointer", 16, 4], ["out", "float*", "global_buffer", 24, 8]]')"
expect_fields k.hsaco "$kernel | [.name, .requiredGroupSize, .ldsBytes, .scratchBytes >= 200]" \
  '["blend",[16,4,1],1024,true]'
expect_fields k.hsaco "any($kernel.arguments[]; .hidden and .kind == \"hidden_global_offset_x\")" true

ferry inspect k.hsaco >text
expect_match '^gfx942: code object v5$' text
expect_match '^ +8: 8 bytes, global_buffer, global float4\* in$' text
expect_match '^ +group +16 x 4 x 1 work-items, in waves of 64$' text
expect_match '^ +LDS +1024 bytes$' text

# Stripping takes nothing that inspect needs.
llvm-strip-22 k.hsaco -o stripped
ferry inspect stripped | cmp - text

cat >k.cpp <<'END'
int depth(volatile int *n) { return *n ? depth(n + 1) * depth(n + 2) : 1; }
__attribute__((amdgpu_kernel)) void descend(int *n) { *n = depth(n); }
END
cc -mcpu=gfx1100 -O2 k.cpp -o k.hsaco
expect_fields k.hsaco "$kernel | [.demangledName, .dynamicStack]" '["descend(int*)",true]'
