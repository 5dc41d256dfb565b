#include "driver/run/emulator.h"

#include "backends/support/argv.h"
#include "backends/support/error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <fcntl.h>
#include <future>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace ferry {
namespace {

constexpr int timeoutStatus = 124;

llvm::Error become(const std::string &path, llvm::ArrayRef<std::string> command) {
  std::vector<const char *> argv = pointersTo(command);
  argv.push_back(nullptr);
  execv(path.c_str(), const_cast<char **>(argv.data()));
  return failure("cannot start " + command.front() + ": " + llvm::errnoAsErrorCode().message());
}

/// A pipe that stands in for one of our streams, or for both if they are one file.
struct Relay {
  std::vector<int> streams;
  int ends[2];
};

llvm::Expected<std::vector<Relay>> makeRelays() {
  bool areOneFile = llvm::sys::fs::equivalent("/dev/fd/1", "/dev/fd/2");
  std::vector<Relay> relays{{{STDOUT_FILENO}}, {{STDERR_FILENO}}};
  if (areOneFile)
    relays = {{{STDOUT_FILENO, STDERR_FILENO}}};
  for (Relay &relay : relays)
    if (pipe2(relay.ends, O_CLOEXEC) != 0)
      return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  return relays;
}

void copyUntilEnd(const Relay &relay) {
  llvm::raw_fd_ostream out(relay.streams.front(), /*shouldClose=*/false, /*unbuffered=*/true);
  char buffer[4096];
  for (ssize_t size = 0; (size = read(relay.ends[0], buffer, sizeof buffer)) > 0;)
    out.write(buffer, size);
}

[[noreturn]] void runChild(const std::string &path, const Emulator &emulator,
                           llvm::ArrayRef<Relay> relays) {
  prctl(PR_SET_PDEATHSIG, emulator.isSystem ? SIGTERM : SIGKILL);
  // QEMU aborts when a Cortex-M locks up, and a core file of QEMU would help nobody.
  if (rlimit none{}; emulator.isSystem)
    setrlimit(RLIMIT_CORE, &none);
  for (const Relay &relay : relays)
    for (int stream : relay.streams)
      dup2(relay.ends[1], stream);
  _exit(reportFailure(become(path, emulator.command)));
}

/// All but those that the terminal sends for job control, and those that tell of our own state.
sigset_t signalsToPassOn() {
  sigset_t signals;
  sigfillset(&signals);
  for (int signal : {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU})
    sigdelset(&signals, signal);
  return signals;
}

/// Lets a Linux program have the signals that are sent to us, as it does when QEMU takes our place.
void passSignalsOn(pid_t child) {
  std::thread([child, signals = signalsToPassOn()] {
    for (siginfo_t caught;;)
      // The kernel's come from the terminal, and have gone to the child too.
      if (sigwaitinfo(&signals, &caught) > 0 && caught.si_code != SI_KERNEL)
        kill(child, caught.si_signo);
  }).detach();
}

int waitFor(pid_t child, std::optional<Seconds> timeout) {
  std::future<int> ended = std::async(std::launch::async, [child] {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  });
  if (!timeout || ended.wait_for(*timeout) == std::future_status::ready)
    return ended.get();
  // Asked first, so that QEMU can put the terminal back as it was.
  kill(child, SIGTERM);
  if (ended.wait_for(Seconds(1)) != std::future_status::ready)
    kill(child, SIGKILL);
  reportFailure(failure("the program was still running when its time was up"));
  return timeoutStatus;
}

} // namespace

llvm::Expected<int> runEmulator(const Emulator &emulator, std::optional<Seconds> timeout) {
  const std::string &name = emulator.command.front();
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path)
    return failure(name + " is not on PATH; install the package " + emulator.package);
  if (!timeout && !emulator.isSystem)
    return become(*path, emulator.command);

  llvm::Expected<std::vector<Relay>> relays =
      emulator.needsPipes ? makeRelays() : std::vector<Relay>();
  if (!relays)
    return relays.takeError();
  // Were it ignored, the child's status would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t passedOn = signalsToPassOn(), blockedBefore;
  sigprocmask(SIG_BLOCK, emulator.isSystem ? nullptr : &passedOn, &blockedBefore);
  pid_t child = fork();
  if (child < 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  if (child == 0) {
    sigprocmask(SIG_SETMASK, &blockedBefore, nullptr);
    runChild(*path, emulator, *relays);
  }
  if (!emulator.isSystem)
    passSignalsOn(child);

  std::vector<std::jthread> copiers;
  for (const Relay &relay : *relays) {
    close(relay.ends[1]);
    copiers.emplace_back(copyUntilEnd, relay);
  }
  return waitFor(child, timeout);
}

} // namespace ferry
