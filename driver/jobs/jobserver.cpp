#include "driver/jobs/jobserver.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <fcntl.h>
#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

std::string descriptorPath(const llvm::Twine &process, StringRef number) {
  return ("/proc/" + process + "/fd/" + number).str();
}

/// The number of the nearest process above this one that is GNU make. Empty if there is none, as
/// under Cargo, which has a jobserver too.
std::string findMake() {
  for (std::string process = std::to_string(getppid());;) {
    // The line reads `NUMBER (NAME) STATE PARENT ...`, and a name may hold anything.
    auto status = llvm::MemoryBuffer::getFileAsStream("/proc/" + process + "/stat");
    if (!status)
      return "";
    auto [start, rest] = (*status)->getBuffer().rsplit(") ");
    if (llvm::is_contained({"make", "gmake"}, start.split('(').second))
      return process;
    process = rest.split(' ').second.split(' ').first;
  }
}

/// make closes the descriptors for a recipe without `+` and still names them, so the numbers may
/// be those of another file, or of a pipe of the recipe's own.
bool isJobserverPipe(StringRef readEnd, StringRef writeEnd) {
  std::string pipe = descriptorPath("self", readEnd);
  if (!fs::equivalent(pipe, descriptorPath("self", writeEnd)))
    return false;
  std::string make = findMake();
  return make.empty() || fs::equivalent(pipe, descriptorPath(make, readEnd));
}

/// `address` is `fifo:PATH` or two inherited descriptors, `R,W`. Opening the pipe afresh lets us
/// read without waiting and leaves the mode of make's own descriptor alone.
int openPipe(StringRef address) {
  bool isNamed = address.consume_front("fifo:");
  auto [readEnd, writeEnd] = address.split(',');
  std::string path = isNamed ? address.str() : descriptorPath("self", readEnd);
  if (fs::get_file_type(path) != fs::file_type::fifo_file ||
      (!isNamed && !isJobserverPipe(readEnd, writeEnd)))
    return -1;
  return open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

} // namespace

Jobserver::Jobserver(StringRef makeFlags) {
  StringRef address;
  // Variables from make's command line follow the two dashes.
  for (StringRef flag : llvm::split(makeFlags.split(" -- ").first, ' ')) {
    unsigned jobs = 0;
    if (flag.consume_front("--jobserver-auth=") || flag.consume_front("--jobserver-fds="))
      address = flag;
    else if (flag.consume_front("-j") && !flag.getAsInteger(10, jobs) && jobs > 0)
      jobLimit = jobs;
  }
  if (address.empty())
    return;
  pipe = openPipe(address);
  if (pipe < 0)
    jobLimit = 1;
}

Jobserver::~Jobserver() {
  keepOnlyFor(0);
  if (pipe >= 0)
    close(pipe);
}

bool Jobserver::allows(unsigned jobs) {
  if (pipe < 0 || jobs <= tokens.size() + 1)
    return true;
  char token = 0;
  if (read(pipe, &token, 1) != 1)
    return false;
  tokens.push_back(token);
  return true;
}

void Jobserver::keepOnlyFor(unsigned jobs) {
  for (; !tokens.empty() && tokens.size() >= jobs; tokens.pop_back())
    std::ignore = write(pipe, &tokens.back(), 1);
}

} // namespace ferry
