// copy_file copies up to a file's true end, and canonical wants a file. The system calls that copy
// are stand-ins, which only count.
// Targets: armv7-linux-musleabihf
// Flags: -O1
#include "check.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sys/sendfile.h>
#include <unistd.h>

namespace fs = std::filesystem;

static uint64_t bytesLeft;
static int callsAtEnd;

ssize_t sendfile(int, int, off_t *, size_t count) {
  CHECK(bytesLeft != 0 || ++callsAtEnd < 10);
  count = std::min<uint64_t>({count, bytesLeft, 0x7ffff000});
  bytesLeft -= count;
  return count;
}

ssize_t copy_file_range(int from, off_t *, int to, off_t *, size_t count, unsigned) {
  return sendfile(to, from, nullptr, count);
}

static void checkCopy(uint64_t statedSize, uint64_t trueSize) {
  std::ofstream("from").close();
  fs::resize_file("from", statedSize);
  bytesLeft = trueSize;
  CHECK(fs::copy_file("from", "to") && bytesLeft == 0);
  CHECK(fs::remove("from") && fs::remove("to"));
}

int main() {
  std::error_code error;
  CHECK(fs::canonical("", error).empty() && error);
  CHECK(fs::weakly_canonical("absent") == fs::current_path() / "absent");

  const uint64_t large = (uint64_t(1) << 32) + 100;
  checkCopy(large, large);
  checkCopy(4096, 10);
}
