target triple = "amdgcn-amd-amdhsa"

; Nothing else in this function has a reason to write the stack pointer.
define void @restore(ptr addrspace(5) inreg %saved) {
  call void @llvm.stackrestore(ptr addrspace(5) %saved)
  call void asm sideeffect "; restored", ""()
  ret void
}
