; The operands of a comparison turn out to be zero, or the same register, only after its branch has
; been selected. They come from another block, in forms that C would lose to the optimizer.
; Targets: mipsisa32r6el-linux-musl
; Flags: -O2 -Xclang -disable-llvm-passes -Wno-override-module

@five = global i32 5

define i32 @main() {
  %x = load volatile i32, ptr @five
  %same = or i32 %x, 0
  %zero = and i32 %x, 0
  %ready = icmp eq i32 %x, 5
  br i1 %ready, label %test1, label %fail

test1:
  store volatile i32 1, ptr @five
  %result1 = icmp ult i32 %x, %same
  br i1 %result1, label %fail, label %test2

test2:
  store volatile i32 2, ptr @five
  %result2 = icmp slt i32 %x, %same
  br i1 %result2, label %fail, label %test3

test3:
  store volatile i32 3, ptr @five
  %result3 = icmp ult i32 %zero, %x
  br i1 %result3, label %test4, label %fail

test4:
  store volatile i32 4, ptr @five
  %result4 = icmp ult i32 %x, %zero
  br i1 %result4, label %fail, label %test5

test5:
  store volatile i32 5, ptr @five
  %result5 = icmp slt i32 %zero, %x
  br i1 %result5, label %test6, label %fail

test6:
  store volatile i32 6, ptr @five
  %result6 = icmp slt i32 %x, %zero
  br i1 %result6, label %fail, label %test7

test7:
  store volatile i32 7, ptr @five
  %result7 = icmp uge i32 %zero, %x
  br i1 %result7, label %fail, label %test8

test8:
  store volatile i32 8, ptr @five
  %result8 = icmp sge i32 %zero, %x
  br i1 %result8, label %fail, label %test9

test9:
  store volatile i32 9, ptr @five
  %result9 = icmp uge i32 %x, %zero
  br i1 %result9, label %test10, label %fail

test10:
  store volatile i32 10, ptr @five
  %result10 = icmp sge i32 %x, %same
  br i1 %result10, label %pass, label %fail

pass:
  ret i32 0

fail:
  ret i32 1
}
