target triple = "amdgcn-amd-amdhsa"

define void @fromGlobal(ptr addrspace(1) %source, ptr addrspace(3) inreg %target) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %source, ptr addrspace(3) %target, i32 4, i32 16, i32 0)
  ret void
}

define void @fromBuffer(ptr addrspace(8) inreg %buffer, ptr addrspace(3) inreg %target, i32 %offset) {
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %target, i32 2,
                                                 i32 %offset, i32 0, i32 0, i32 0)
  ret void
}
