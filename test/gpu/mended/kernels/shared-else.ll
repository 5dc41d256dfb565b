; Both sides of the first branch can reach %update, whose instruction is free and so is hoisted. The
; function is not optimized, since the middle end would turn so small an example into selects.
target triple = "amdgcn-amd-amdhsa"

define protected amdgpu_kernel void @choose(ptr addrspace(1) %results) noinline optnone {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %results, i32 %id
  %old = insertelement <2 x i32> <i32 1, i32 0>, i32 %id, i32 1
  %low = icmp ult i32 %id, 2
  %odd = trunc i32 %id to i1
  br label %split

check:
  store volatile i32 0, ptr addrspace(1) %slot
  br i1 %odd, label %update, label %done

; Written after %check, so that it is the first predecessor of %update.
split:
  br i1 %low, label %update, label %check

update:
  %new = insertelement <2 x i32> %old, i32 7, i32 0
  br label %done

done:
  %pair = phi <2 x i32> [ %new, %update ], [ %old, %check ]
  %first = extractelement <2 x i32> %pair, i32 0
  store i32 %first, ptr addrspace(1) %slot
  ret void
}
