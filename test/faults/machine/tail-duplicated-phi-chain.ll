; A dispatch block is copied into only some predecessors. In the one that falls into it,
; `previous` takes the value that `current` had before. C cannot ask for this order of blocks.
; Targets: main
; Flags: -O2 -Xclang -disable-llvm-passes -Wno-override-module

@handlers = constant [3 x ptr] [ptr blockaddress(@run, %stop), ptr blockaddress(@run, %double),
                                ptr blockaddress(@run, %advance)]
@code = global [5 x i8] c"\02\01\02\02\00"

define i32 @run(ptr %start) noinline {
entry:
  br label %dispatch

stop:
  %high = mul i32 %current, 100
  %result = add i32 %high, %previous
  ret i32 %result

double:
  %doubled = shl i32 %current, 1
  %raised = add i32 %previous, 1
  %small = icmp ult i32 %doubled, 1000
  br i1 %small, label %dispatch, label %stop

advance:
  %sum = add i32 %current, %previous
  br label %dispatch

dispatch:
  %previous = phi i32 [1, %entry], [%raised, %double], [%current, %advance]
  %current = phi i32 [1, %entry], [%doubled, %double], [%sum, %advance]
  %ip = phi ptr [%start, %entry], [%next, %double], [%next, %advance]
  %byte = load i8, ptr %ip
  %next = getelementptr i8, ptr %ip, i32 1
  %opcode = zext i8 %byte to i32
  %slot = getelementptr ptr, ptr @handlers, i32 %opcode
  %handler = load ptr, ptr %slot
  indirectbr ptr %handler, [label %stop, label %double, label %advance]
}

define i32 @main() {
  %result = call i32 @run(ptr @code)
  %wrong = icmp ne i32 %result, 1006
  %status = zext i1 %wrong to i32
  ret i32 %status
}
