; A variable that trails another by one iteration does so in a loop with two entries too.
; Targets: main
; Flags: -O2 -Wno-override-module

@start = global i32 4
@yes = global i1 true
@no = global i1 false
@skip = global i32 1
@noise = global [7 x i32] zeroinitializer

define i32 @main() {
entry:
  %start = load volatile i32, ptr @start
  %once = load volatile i1, ptr @yes
  ; The stores in between keep the second entry alive until just before jump threading.
  store i32 0, ptr @skip
  store i32 1, ptr @noise
  store i32 2, ptr getelementptr (i32, ptr @noise, i32 1)
  store i32 3, ptr getelementptr (i32, ptr @noise, i32 2)
  store i32 4, ptr getelementptr (i32, ptr @noise, i32 3)
  store i32 5, ptr getelementptr (i32, ptr @noise, i32 4)
  store i32 6, ptr getelementptr (i32, ptr @noise, i32 5)
  store i32 7, ptr getelementptr (i32, ptr @noise, i32 6)
  %skip = load i32, ptr @skip
  %jump = icmp eq i32 %skip, 1
  br i1 %jump, label %body, label %test

test:
  %previous = phi i32 [ %seen, %body ], [ -1, %entry ]
  %more = phi i1 [ %again, %body ], [ %once, %entry ]
  %current = phi i32 [ 77, %body ], [ %start, %entry ]
  br i1 %more, label %body, label %done

body:
  %seen = phi i32 [ %start, %entry ], [ %current, %test ]
  %again = load volatile i1, ptr @no
  br label %test

done:
  store volatile i32 %previous, ptr @start
  %result = load volatile i32, ptr @start
  %status = sub i32 %result, 4
  ret i32 %status
}
