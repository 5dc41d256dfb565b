#include "frontend-glue/plan/job.h"

#include "llvm/Support/Program.h"

namespace ferry {

void printJob(const Job &job, llvm::raw_ostream &out) {
  std::string line;
  llvm::raw_string_ostream lineStream(line);
  for (const std::string &argument : job.command) {
    lineStream << ' ';
    llvm::sys::printArg(lineStream, argument, /*Quote=*/true);
  }
  out << line << '\n';
}

} // namespace ferry
