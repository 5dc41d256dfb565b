target triple = "amdgcn-amd-amdhsa"

define float @single(float %i, float %j, i32 inreg %primitive) {
  %partial = call float @llvm.amdgcn.interp.p1(float %i, i32 1, i32 2, i32 %primitive)
  %value = call float @llvm.amdgcn.interp.p2(float %partial, float %j, i32 1, i32 2, i32 %primitive)
  ret float %value
}

define float @half(float %i, i32 inreg %primitive) {
  %partial = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 1, i32 2, i1 true, i32 %primitive)
  ret float %partial
}
