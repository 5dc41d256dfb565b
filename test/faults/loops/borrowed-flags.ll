; A vector operation that leaves a lane unchanged does not lend its flags to that lane's scalar.
; Targets: aarch64-linux-musl
; Flags: -O2 -Wno-override-module

@lanes = global <2 x i32> zeroinitializer
@operand = global i32 -1

define i1 @carries(i32 %a, i32 %b) noinline {
  %sum = add i32 %a, %b
  %vector = insertelement <2 x i32> <i32 poison, i32 5>, i32 %sum, i64 0
  %raised = add nuw <2 x i32> %vector, <i32 0, i32 3>
  store <2 x i32> %raised, ptr @lanes
  %carry = icmp ult i32 %sum, %a
  ret i1 %carry
}

define i32 @main() {
  %large = load volatile i32, ptr @operand
  %carry = call i1 @carries(i32 %large, i32 %large)
  %status = select i1 %carry, i32 0, i32 1
  ret i32 %status
}
