// race ROUNDS LABEL COMMAND... [--next LABEL COMMAND...]...
// Runs the commands in turn, ROUNDS times over, so that a change in the machine's mood hits all
// alike. Prints a line for each: label, median seconds, peak resident kilobytes. The first command
// is ferry's, and the others are its peers.

#include <algorithm>
#include <chrono>
#include <fcntl.h>
#include <iostream>
#include <spawn.h>
#include <string>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

struct Contender {
  std::string label;
  std::vector<std::string> command;
  std::vector<double> seconds;
  long peakKilobytes = 0;
};

std::vector<Contender> readContenders(int argc, char **argv) {
  std::vector<Contender> contenders;
  for (int i = 2; i < argc; ++i) {
    if (i == 2 || std::string(argv[i - 1]) == "--next")
      contenders.push_back({argv[i]});
    else if (std::string(argv[i]) != "--next")
      contenders.back().command.emplace_back(argv[i]);
  }
  return contenders;
}

/// A number in place of `{run}` keeps a compiler from answering out of its cache of results.
std::vector<std::string> withRunNumber(std::vector<std::string> command) {
  std::string number = std::to_string(Clock::now().time_since_epoch().count());
  const std::string marker = "{run}";
  for (std::string &word : command)
    for (size_t at = word.find(marker); at != std::string::npos; at = word.find(marker))
      word.replace(at, marker.size(), number);
  return command;
}

bool timeOnce(Contender &contender) {
  std::vector<std::string> command = withRunNumber(contender.command);
  std::vector<char *> argv(command.size() + 1);
  std::ranges::transform(command, argv.begin(), [](std::string &word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  pid_t process = 0;
  int status = 1;
  rusage usage{};
  Clock::time_point start = Clock::now();
  if (posix_spawnp(&process, argv[0], &quiet, nullptr, argv.data(), environ) == 0)
    wait4(process, &status, 0, &usage);
  contender.seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
  contender.peakKilobytes = std::max(contender.peakKilobytes, usage.ru_maxrss);
  posix_spawn_file_actions_destroy(&quiet);
  return status == 0;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Whether a peer takes seconds, and is so far behind another that more rounds would only cost
/// time.
bool hasLost(const Contender &peer, const std::vector<Contender> &contenders) {
  double best = std::ranges::min(peer.seconds);
  return best > 2 && std::any_of(contenders.begin() + 1, contenders.end(), [&](const auto &other) {
           return median(other.seconds) * 1.15 < best;
         });
}

} // namespace

int main(int argc, char **argv) {
  std::vector<Contender> contenders = readContenders(argc, argv);
  for (int round = 0; argc > 1 && round < std::stoi(argv[1]); ++round) {
    for (Contender &contender : contenders) {
      if (round > 0 && &contender != contenders.data() && hasLost(contender, contenders))
        continue;
      if (!timeOnce(contender)) {
        std::cerr << "race: " << contender.label << " failed\n";
        return 1;
      }
    }
  }
  for (const Contender &contender : contenders)
    std::cout << contender.label << '\t' << median(contender.seconds) << '\t'
              << contender.peakKilobytes << '\n';
}
