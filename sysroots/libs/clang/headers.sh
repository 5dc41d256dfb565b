# shellcheck shell=bash
# Clang's own headers, for the languages and architectures that ferry has.

build() {
  mkdir -p out/include/clang
  cp -RL clang/{__float,__std,std}*.h \
    clang/{builtins,float,inttypes,iso646,limits,tgmath,unwind,vadefs,varargs}.h \
    clang/module.modulemap \
    clang/{arm_*,ptrauth,msa}.h \
    clang/{*gpuintrin,opencl-*,__clang_hip_*}.h \
    clang/__clang_cuda_{complex_builtins,math_forward_declares}.h \
    clang/{cuda,llvm_libc}_wrappers \
    out/include/clang
  patches | patch -d out/include/clang -p1 --fuzz=0
}
