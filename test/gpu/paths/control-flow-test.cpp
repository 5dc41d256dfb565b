#include "path-test.h"

namespace gputest {
namespace {

uint64_t firstMatchingDigit(uint64_t a, uint64_t b) {
  uint64_t position = 0;
  while (a != 0 && a % 8 != b % 8) {
    a /= 8;
    ++position;
  }
  return a == 0 ? position : position + 100;
}

uint64_t nestedSwitch(uint64_t a, uint64_t b) {
  for (uint64_t rounds = b % 4; rounds > 0; --rounds) {
    const uint64_t choice = a % 4;
    if (choice == 2)
      return a;
    a = choice == 0 ? a + b : choice == 1 ? a / 2 : ~a / 4;
    b /= choice == 1 ? 1 : 2;
  }
  return a ^ b;
}

class ControlFlowTest : public PathTest {
protected:
  /// Only lanes for which `takesPart` holds vote, and get the votes.
  void checkBallot(const std::string &path, bool (*takesPart)(uint64_t a)) {
    std::vector<uint64_t> expected(a.size());
    for (size_t i = 0; i < a.size(); ++i)
      for (size_t lane = 0, peer = i - i % lanes(); lane < lanes(); ++lane, ++peer)
        expected[i] |= uint64_t{takesPart(a[i]) && takesPart(a[peer]) && a[peer] < b[peer]} << lane;
    Device device = load({"control-flow"});
    EXPECT_EQ(runVector(device, path), expected);
    expectInstructions(device.takeTrace(), {"v_cmp_(lt|gt)_u64"});
  }
};

KERNEL_SUITE(ControlFlow, ControlFlowTest, selectionDag, globalIsel);

TEST_P(ControlFlow, Branches) {
  const std::string narrowsExec = "s_and_saveexec|v_cmpx",
                    dropsFinishedLanes = "s_and(n2|_not1)_b(32|64) exec";
  check("control-flow",
        {
            {"branch",
             REFERENCE(a < b ? a * 3 : b ^ a >> 7),
             {"s_cbranch_(vcc|scc)"},
             {narrowsExec, "s_or_b(32|64) exec"}},
            {"loopWithTwoExits", firstMatchingDigit, {}, {dropsFinishedLanes, "s_cbranch_exec"}},
            {"uniformOnBothSides", REFERENCE(a < b ? 7 : 3), {}, {narrowsExec}},
            {"nestedSwitch", nestedSwitch, {}, {narrowsExec, dropsFinishedLanes}},
        });
}

TEST_P(ControlFlow, StackRestore) {
  check("control-flow", {{"arrayInLoop", REFERENCE(a % 2 == 0 ? a : b), {}, {"s_.* s32,"}}});
}

TEST_P(ControlFlow, Ballot) {
  checkBallot("ballot", [](uint64_t) { return true; });
}

TEST_P(ControlFlow, BallotInBranch) {
  checkBallot("ballotInBranch", [](uint64_t a) { return a % 2 == 1; });
}

} // namespace
} // namespace gputest
