target triple = "amdgcn-amd-amdhsa"

@barrier = internal addrspace(3) global target("amdgcn.named.barrier", 0) poison

define amdgpu_kernel void @meet(i32 %members) {
  call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) @barrier, i32 %members)
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) @barrier)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) @barrier, i32 %members)
  call void @llvm.amdgcn.s.barrier.wait(i16 1)
  ret void
}
