# More than half of the time that one of LLVM's files takes to compile goes into its headers, so
# the files of each part of LLVM share one precompiled header.
#
# CMake's own precompiled headers hold the path of the build folder, and with them ccache would
# serve no other checkout. These are made from files in FERRY_CACHE, and are the same in each.

# _ferry_precompile(NAME FOLDERS HEADER...): for the files whose path matches the pattern FOLDERS.
function(_ferry_precompile name folders)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text ${lines})
  string(SHA1 key "${text}")
  set(header "${FERRY_CACHE}/tablegen/${key}.h")
  set(output "${LLVM_PATCHED_DIR}/${name}.pch")
  file(CONFIGURE OUTPUT "${header}" CONTENT "${text}" @ONLY)
  get_directory_property(project_options COMPILE_OPTIONS)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_CXX_COMPILER}" ${project_options} -std=c++17 -DNDEBUG -fno-exceptions -w
            -isystem "${LLVM_PREFIX}/include" -fpch-instantiate-templates -Xclang -fno-pch-timestamp
            -MD -MF "${output}.d" -x c++-header "${header}" -o "${output}"
    DEPENDS "${header}" DEPFILE "${output}.d" COMMENT "Precompiling ${name}.pch" VERBATIM)
  set_property(GLOBAL APPEND PROPERTY FERRY_PRECOMPILED_HEADERS "${output}")
  set_property(GLOBAL APPEND PROPERTY FERRY_PRECOMPILED_FOLDERS "${folders}")
endfunction()

set(ir_headers
  llvm/ADT/Statistic.h llvm/Analysis/AliasAnalysis.h llvm/Analysis/LoopInfo.h
  llvm/Analysis/TargetLibraryInfo.h llvm/Analysis/TargetTransformInfo.h
  llvm/Analysis/ValueTracking.h llvm/IR/Dominators.h llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h
  llvm/IR/Module.h llvm/IR/PatternMatch.h llvm/Support/CommandLine.h)
_ferry_precompile(passes "^llvm/lib/(Analysis|Transforms)/" ${ir_headers}
  llvm/Analysis/MemorySSA.h llvm/Analysis/OptimizationRemarkEmitter.h
  llvm/Analysis/ScalarEvolutionExpressions.h llvm/IR/DebugInfo.h)
_ferry_precompile(back-ends "^llvm/lib/(CodeGen|Target)/" ${ir_headers}
  llvm/CodeGen/MachineFrameInfo.h llvm/CodeGen/MachineFunctionPass.h llvm/CodeGen/SelectionDAG.h
  llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h llvm/Target/TargetMachine.h)
_ferry_precompile(clang-codegen "^clang/lib/CodeGen/" clang/AST/StmtVisitor.h
  "${LLVM_SOURCE_DIR}/clang/lib/CodeGen/CodeGenFunction.h")
_ferry_precompile(clang-sema "^clang/lib/Sema/" clang/Lex/Preprocessor.h clang/Sema/Lookup.h
  clang/Sema/Initialization.h)
_ferry_precompile(linker "^lld/ELF/" "${LLVM_SOURCE_DIR}/lld/ELF/SyntheticSections.h"
  "${LLVM_SOURCE_DIR}/lld/ELF/OutputSections.h" "${LLVM_SOURCE_DIR}/lld/ELF/Target.h")

# ferry_use_precompiled_header(SOURCE FILE): SOURCE stands for FILE, a path within LLVM's sources.
function(ferry_use_precompiled_header source file)
  get_property(headers GLOBAL PROPERTY FERRY_PRECOMPILED_HEADERS)
  get_property(patterns GLOBAL PROPERTY FERRY_PRECOMPILED_FOLDERS)
  foreach(header folders IN ZIP_LISTS headers patterns)
    if(file MATCHES "${folders}")
      set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS -include-pch "${header}")
      set_property(SOURCE "${source}" APPEND PROPERTY OBJECT_DEPENDS "${header}")
    endif()
  endforeach()
endfunction()
