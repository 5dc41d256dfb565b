; A lane that takes the operation of its neighbours keeps its value. The passes that are switched
; off would tidy these lanes away before the vectorizer saw them.
; Targets: aarch64-linux-musl armv7-linux-musleabihf
; Flags: -O2 -mllvm -opt-disable=instcombine,instsimplify,early-cse,reassociate,gvn -Wno-override-module

@in = global [2 x i32] [i32 7, i32 9], align 8
@out = global [2 x i32] zeroinitializer, align 8

define void @constant_on_the_left() noinline {
  %a = load i32, ptr @in
  %b = load i32, ptr getelementptr (i32, ptr @in, i32 1)
  %x = shl i32 %a, 1
  %y = mul i32 4, %b
  store i32 %x, ptr @out
  store i32 %y, ptr getelementptr (i32, ptr @out, i32 1)
  ret void
}

define void @zero_beside_product() noinline {
  %a = load i32, ptr @in
  %b = load i32, ptr getelementptr (i32, ptr @in, i32 1)
  %x = mul i32 %a, 3
  %y = add i32 %b, 0
  store i32 %x, ptr @out
  store i32 %y, ptr getelementptr (i32, ptr @out, i32 1)
  ret void
}

define void @zero_beside_mask() noinline {
  %a = load i32, ptr @in
  %b = load i32, ptr getelementptr (i32, ptr @in, i32 1)
  %x = and i32 %a, 3
  %y = or i32 %b, 0
  store i32 %x, ptr @out
  store i32 %y, ptr getelementptr (i32, ptr @out, i32 1)
  ret void
}

define i32 @second_lane_is_not(i32 %expected, i32 %status) {
  %lane = load volatile i32, ptr getelementptr (i32, ptr @out, i32 1)
  %wrong = icmp ne i32 %lane, %expected
  %result = select i1 %wrong, i32 %status, i32 0
  ret i32 %result
}

define i32 @main() {
  call void @constant_on_the_left()
  %left = call i32 @second_lane_is_not(i32 36, i32 1)
  call void @zero_beside_product()
  %product = call i32 @second_lane_is_not(i32 9, i32 2)
  call void @zero_beside_mask()
  %mask = call i32 @second_lane_is_not(i32 9, i32 4)
  %two = or i32 %left, %product
  %status = or i32 %two, %mask
  ret i32 %status
}
