target triple = "amdgcn-amd-amdhsa"

define <4 x i32> @rawLoad(ptr addrspace(8) inreg %buffer, i32 %offset) {
  %further = add i32 %offset, 16
  %value = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %further, i32 0, i32 0)
  ret <4 x i32> %value
}

define void @structuredStore(ptr addrspace(8) inreg %buffer, i32 %value, i32 %index, i32 %offset) {
  call void @llvm.amdgcn.struct.ptr.buffer.store(i32 %value, ptr addrspace(8) %buffer, i32 %index, i32 %offset,
                                                 i32 0, i32 0)
  ret void
}

define i32 @atomicAdd(ptr addrspace(8) inreg %buffer, i32 %value, i32 %offset) {
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 %value, ptr addrspace(8) %buffer, i32 %offset,
                                                         i32 0, i32 0)
  ret i32 %old
}
