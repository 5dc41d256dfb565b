#include "backends/binutils/tools.h"

#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/LLVMDriver.h"

using Initializer = void (*)();

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LLVM's and the linker's.
ferry::Tool::Main llvm_ar_main, llvm_cxxfilt_main, llvm_nm_main, llvm_objcopy_main,
    llvm_objdump_main, llvm_readobj_main, llvm_size_main, llvm_symbolizer_main;
/// llvm-tools.cmake moves the tools' static initializers to this section.
extern "C" const Initializer __start_ferry_tool_initializers[], __stop_ferry_tool_initializers[];
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace ferry {
namespace {

// clang-format off
constexpr Tool tools[] = {
    {"cc", Tool::CCompiler, "compile and link C; 'cc' may be left out",
     {"CC", "C_COMPILER ASM_COMPILER", "c"}},
    {"c++", Tool::CxxCompiler, "compile and link C++", {"CXX", "CXX_COMPILER", "cpp"}},
    {"gcc", Tool::CCompiler},
    {"g++", Tool::CxxCompiler},
    {"cpp", Tool::Preprocessor, "preprocess", {"CPP"}},
    {"as", Tool::Assembler, "assemble, with the flags of GNU as", {"AS"}},
    {"ld", Tool::Linker, "link, with the flags of GNU ld", {"LD", "LINKER"}},
    // U-Boot and others look for this name first, and would find the host's.
    {"ld.bfd", Tool::Linker},
    {"ld.gold", Tool::Linker},
    {"c++filt", Tool::Binary, "demangle the names of C++ symbols", {"CXXFILT"}, llvm_cxxfilt_main},
    {"strings", Tool::Binary, "print the text in a binary file", {"STRINGS", "", "strings"},
     nullptr, printStrings},
    {"addr2line", Tool::Binary, "find the source line of an address", {"ADDR2LINE", "ADDR2LINE"},
     llvm_symbolizer_main},
    // The tools whose CMake names hold a language are for objects compiled with -flto.
    {"ar", Tool::Binary, "make and read static libraries",
     {"AR", "AR C_COMPILER_AR CXX_COMPILER_AR ASM_COMPILER_AR", "ar"}, llvm_ar_main},
    {"ranlib", Tool::Binary, "index a static library",
     {"RANLIB", "RANLIB C_COMPILER_RANLIB CXX_COMPILER_RANLIB ASM_COMPILER_RANLIB", "ranlib"},
     llvm_ar_main},
    {"nm", Tool::Binary, "list symbols", {"NM", "NM", "nm"}, llvm_nm_main},
    // GCC's wrappers add only its plug-in for -flto objects, which these tools read by themselves.
    {"gcc-ar", Tool::Binary, "", {}, llvm_ar_main},
    {"gcc-ranlib", Tool::Binary, "", {}, llvm_ar_main},
    {"gcc-nm", Tool::Binary, "", {}, llvm_nm_main},
    {"objcopy", Tool::Binary, "convert and edit object files", {"OBJCOPY", "OBJCOPY", "objcopy"},
     llvm_objcopy_main, extendObjcopy},
    {"objdump", Tool::Binary, "disassemble", {"OBJDUMP", "OBJDUMP", "objdump"},
     llvm_objdump_main, extendObjdump},
    {"readelf", Tool::Binary, "show the structure of an ELF file",
     {"READELF", "READELF", "readelf"}, llvm_readobj_main, extendReadelf},
    {"size", Tool::Binary, "show the sizes of sections", {"SIZE", "SIZE", "size"},
     llvm_size_main, extendSize},
    {"strip", Tool::Binary, "remove symbols and debug information", {"STRIP", "STRIP", "strip"},
     llvm_objcopy_main},
};
// clang-format on

/// An entry point that serves several tools tells them apart by the program's name.
int runLlvmTool(const Tool &tool, Words words) {
  llvm::StringRef name = tool.name;
  name.consume_front("gcc-");
  words.insert(words.begin(), name.str());
  std::vector<const char *> argv = pointersTo(words);
  argv.push_back(nullptr);
  int status = tool.llvmMain(static_cast<int>(words.size()), const_cast<char **>(argv.data()),
                             {argv.front(), nullptr, false});
  // readelf leaves this to a destructor, and ferry runs none.
  llvm::fouts().flush();
  return status;
}

} // namespace

llvm::ArrayRef<Tool> allTools() {
  return tools;
}

llvm::Expected<int> runBinaryTool(const Tool &tool, Argv given, llvm::StringRef triple) {
  ToolArguments arguments;
  if (llvm::Error error = expandResponseFiles(given).moveInto(arguments.words))
    return error;
  for (Initializer initialize :
       llvm::ArrayRef(__start_ferry_tool_initializers, __stop_ferry_tool_initializers))
    initialize();
  llvm::Expected<ToolWork> work =
      tool.extension ? tool.extension(arguments, triple) : ToolWork::Left;
  if (!work)
    return work.takeError();
  return *work == ToolWork::Done ? 0 : runLlvmTool(tool, std::move(arguments.words));
}

} // namespace ferry
