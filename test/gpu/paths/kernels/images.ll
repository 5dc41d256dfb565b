target triple = "amdgcn-amd-amdhsa"

define <4 x float> @imageLoad(<8 x i32> inreg %image, i32 %x, i32 %y) {
  %texel = call <4 x float> @llvm.amdgcn.image.load.2d(i32 15, i32 %x, i32 %y, <8 x i32> %image, i32 0, i32 0)
  ret <4 x float> %texel
}

define void @imageStore(<8 x i32> inreg %image, <2 x float> %texel, i32 %x) {
  call void @llvm.amdgcn.image.store.1d(<2 x float> %texel, i32 3, i32 %x, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define <4 x float> @imageSample(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, float %y) {
  %texel = call <4 x float> @llvm.amdgcn.image.sample.lz.2d(i32 15, float %x, float %y, <8 x i32> %image,
                                                            <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x float> %texel
}

define i32 @imageAtomic(<8 x i32> inreg %image, i32 %value, i32 %x) {
  %old = call i32 @llvm.amdgcn.image.atomic.add.1d(i32 %value, i32 %x, <8 x i32> %image, i32 0, i32 0)
  ret i32 %old
}
