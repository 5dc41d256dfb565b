#include "driver/run/debugger_relay.h"

#include "backends/support/error.h"
#include "llvm/Support/FileSystem.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ferry {
namespace {

constexpr int enabled = 1;

llvm::Expected<int> listenOnLoopback(uint16_t port) {
  sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &enabled, sizeof enabled);
  // The debugger's packets are small, and each waits for an answer.
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled);
  if (bind(listener, reinterpret_cast<sockaddr *>(&address), sizeof address) != 0 ||
      listen(listener, 1) != 0)
    return failure("cannot listen on port " + llvm::Twine(port) + ": " +
                   llvm::errnoAsErrorCode().message());
  return listener;
}

/// Negative if `owner` ends before QEMU listens.
int connectToQemu(const std::string &path, int owner) {
  sockaddr_un address{AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  int qemu = socket(AF_UNIX, SOCK_STREAM, 0);
  pollfd ownerEnds{owner, POLLIN};
  while (connect(qemu, reinterpret_cast<sockaddr *>(&address), sizeof address) != 0)
    if (poll(&ownerEnds, 1, /*timeout=*/10) != 0)
      return -1;
  return qemu;
}

/// Negative if `owner` ends before a debugger comes.
int acceptDebugger(int listener, int owner) {
  pollfd events[] = {{listener, POLLIN}, {owner, POLLIN}};
  poll(events, 2, -1);
  return events[1].revents ? -1 : accept(listener, nullptr, nullptr);
}

void copyBothWays(int one, int other) {
  pollfd ends[] = {{one, POLLIN}, {other, POLLIN}};
  while (poll(ends, 2, -1) > 0) {
    int from = ends[0].revents ? 0 : 1;
    char bytes[4096];
    ssize_t count = read(ends[from].fd, bytes, sizeof bytes);
    if (count <= 0 || write(ends[1 - from].fd, bytes, count) != count)
      return;
  }
}

[[noreturn]] void relay(int listener, int owner, llvm::StringRef folder, const std::string &path) {
  setsid();
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    close(stream);
  int debugger = acceptDebugger(listener, owner);
  int qemu = debugger < 0 ? -1 : connectToQemu(path, owner);
  close(listener);
  unlink(path.c_str());
  std::ignore = llvm::sys::fs::remove(folder);
  if (qemu >= 0)
    copyBothWays(debugger, qemu);
  _exit(0);
}

} // namespace

llvm::Expected<std::string> privateDebuggerAddress(llvm::StringRef portOrPath) {
  uint16_t port = 0;
  if (portOrPath.getAsInteger(10, port))
    return portOrPath.str();
  llvm::Expected<int> listener = listenOnLoopback(port);
  if (!listener)
    return listener.takeError();
  llvm::SmallString<128> folder;
  if (std::error_code error = llvm::sys::fs::createUniqueDirectory("ferry-gdb", folder))
    return failure("cannot make a folder for the debugger's socket: " + error.message());
  std::ignore = llvm::sys::fs::setPermissions(folder, llvm::sys::fs::owner_all);
  std::string path = (folder + "/socket").str();
  int owner = static_cast<int>(syscall(SYS_pidfd_open, getpid(), 0));

  // A grandchild, so that the emulated program does not find a child that it never started.
  pid_t child = fork();
  if (child == 0) {
    if (fork() == 0)
      relay(*listener, owner, folder, path);
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  return path;
}

} // namespace ferry
