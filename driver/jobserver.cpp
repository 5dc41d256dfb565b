#include "driver/jobserver.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;

/// `address` is `fifo:PATH` or two inherited descriptors, `R,W`. Opening the pipe afresh lets us
/// read without waiting and leaves the mode of make's own descriptor alone.
int openPipe(StringRef address) {
  std::string path = address.consume_front("fifo:")
                         ? address.str()
                         : ("/proc/self/fd/" + address.split(',').first).str();
  // make closes the descriptors for a recipe without `+`, so the number may be another file's.
  if (llvm::sys::fs::get_file_type(path) != llvm::sys::fs::file_type::fifo_file)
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
