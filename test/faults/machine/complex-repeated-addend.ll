; A sum of complex numbers counts a term as often as it occurs. The middle end would turn the repeated
; term into a product, but the vectorizer and the unroller can make one after that.
; Targets: aarch64-linux-musl
; Flags: -O2 -Xclang -disable-llvm-passes -Wno-override-module

@input = global <8 x float> <float 1.0, float 2.0, float 3.0, float 4.0, float 5.0, float 6.0, float 7.0, float 8.0>
@other = global <8 x float> splat (float 16.0)

define i32 @main() "target-features"="+neon,+complxnum" {
  %x = load volatile <8 x float>, ptr @input
  %y = load volatile <8 x float>, ptr @other
  %x.real = shufflevector <8 x float> %x, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %x.imag = shufflevector <8 x float> %x, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %y.real = shufflevector <8 x float> %y, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y.imag = shufflevector <8 x float> %y, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %once.real = fadd fast <4 x float> %y.real, %x.real
  %once.imag = fadd fast <4 x float> %y.imag, %x.imag
  %real = fadd fast <4 x float> %once.real, %x.real
  %imag = fadd fast <4 x float> %once.imag, %x.imag
  %sum = shufflevector <4 x float> %real, <4 x float> %imag, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  store volatile <8 x float> %sum, ptr @other
  %first = load volatile float, ptr @other
  %wrong = fcmp une float %first, 18.0
  %status = zext i1 %wrong to i32
  ret i32 %status
}
