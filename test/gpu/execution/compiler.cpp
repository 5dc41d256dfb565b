#include "compiler.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Program.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>

namespace gputest {
namespace {

class TemporaryFile {
public:
  explicit TemporaryFile(const char *extension) {
    if (const std::error_code error = llvm::sys::fs::createTemporaryFile("kernel", extension, name))
      throw std::system_error(error);
    remover.setFile(name);
  }

  llvm::StringRef path() const { return name; }
  std::string read() const {
    std::ostringstream contents;
    contents << std::ifstream(path().str(), std::ios::binary).rdbuf();
    return contents.str();
  }

private:
  llvm::SmallString<128> name;
  llvm::FileRemover remover;
};

std::string runCompiler(const std::string &gpu, const std::vector<std::string> &arguments) {
  const char *ferry = std::getenv("FERRY");
  if (!ferry)
    throw std::runtime_error("set FERRY to the path of the compiler");
  const TemporaryFile output("hsaco"), diagnostics("log");
  const std::string cpu = "-mcpu=" + gpu;
  std::vector<llvm::StringRef> command = {
      ferry, "--target=amdgcn-amd-amdhsa", cpu, "-O2", "-o", output.path()};
  command.insert(command.end(), arguments.begin(), arguments.end());

  std::string failure;
  if (llvm::sys::ExecuteAndWait(ferry, command, std::nullopt,
                                {std::nullopt, std::nullopt, diagnostics.path()}, 0, 0,
                                &failure) != 0)
    throw std::runtime_error("cannot compile " + arguments.front() + ": " + failure + "\n" +
                             diagnostics.read());
  return output.read();
}

} // namespace

const std::string &compile(const std::string &gpu, const std::vector<std::string> &arguments) {
  static std::map<std::pair<std::string, std::vector<std::string>>, std::string> outputs;
  if (!outputs.contains({gpu, arguments}))
    outputs.insert({{gpu, arguments}, runCompiler(gpu, arguments)});
  return outputs.at({gpu, arguments});
}

std::string compileText(const std::string &gpu, const std::string &source,
                        std::vector<std::string> flags) {
  const TemporaryFile file("c");
  std::ofstream(file.path().str()) << source;
  flags.insert(flags.begin(), file.path().str());
  return runCompiler(gpu, flags);
}

} // namespace gputest
