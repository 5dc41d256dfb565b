; A call that writes memory stays before the loop, even if a profile shows that the loop rarely
; uses its result.
; Targets: aarch64-linux-musl
; Flags: -O2 -Wno-override-module

@announced = global i32 0
@rounds = global i32 10

define i32 @announce(i32 %value) noinline nounwind willreturn memory(write) {
  store i32 1, ptr @announced
  %result = mul i32 %value, %value
  ret i32 %result
}

define i32 @scramble(i32 %count, i32 %rare) noinline !prof !0 {
entry:
  %square = call i32 @announce(i32 %count)
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %state = phi i32 [ 1, %entry ], [ %scrambled, %latch ]
  %is.rare = icmp eq i32 %state, %rare
  br i1 %is.rare, label %cold, label %latch, !prof !1

cold:
  %quotient = udiv i32 %square, %state
  br label %latch

latch:
  %merged = phi i32 [ %quotient, %cold ], [ %state, %loop ]
  %scrambled = mul i32 %merged, 33
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done, !prof !2, !llvm.loop !3

done:
  ret i32 %scrambled
}

define i32 @main() {
  %count = load volatile i32, ptr @rounds
  %result = call i32 @scramble(i32 %count, i32 %count)
  store volatile i32 %result, ptr @rounds
  %announced = load volatile i32, ptr @announced
  %status = xor i32 %announced, 1
  ret i32 %status
}

!0 = !{!"function_entry_count", i64 1000}
!1 = !{!"branch_weights", i32 1, i32 100000}
!2 = !{!"branch_weights", i32 10, i32 1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.disable"}
