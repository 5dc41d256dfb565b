target triple = "amdgcn-amd-amdhsa"

define void @initialize(i32 %waves) {
  call void @llvm.amdgcn.ds.gws.init(i32 %waves, i32 3)
  ret void
}

define void @barrier(i32 %waves, i32 inreg %resource) {
  call void @llvm.amdgcn.ds.gws.barrier(i32 %waves, i32 %resource)
  ret void
}

define void @semaphore() {
  call void @llvm.amdgcn.ds.gws.sema.v(i32 1)
  ret void
}
