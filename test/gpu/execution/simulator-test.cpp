#include "kernel-test.h"

namespace gputest {
namespace {

class FaultTest : public KernelTest {
protected:
  /// Runs one work-item, given a buffer of four ones and perhaps an index, and returns the buffer.
  static std::vector<uint32_t> outputOf(const std::string &kernel,
                                        std::optional<int> index = std::nullopt) {
    Device device = load({"faults"});
    const auto output = device.upload<uint32_t>({1, 1, 1, 1});
    Launch launch{Grid::line(1, 1), {output}};
    if (index)
      launch.arguments.emplace_back(*index);
    device.run(kernel, launch);
    return output.read();
  }

  /// Empty if there is none.
  static std::string faultOf(const std::string &kernel, std::optional<int> index = std::nullopt) {
    try {
      outputOf(kernel, index);
    } catch (const Fault &fault) {
      return fault.what();
    }
    return "";
  }
};

#define EXPECT_MENTIONS(text, words) EXPECT_PRED_FORMAT2(testing::IsSubstring, words, text)

// The other tests prove something only if the simulator can fail.
KERNEL_SUITE(Simulator, FaultTest, plainC);

TEST_P(Simulator, NamesAnUnknownInstruction) {
  EXPECT_MENTIONS(faultOf("unknownInstruction"), "unknown instruction: v_sad_u8");
}

TEST_P(Simulator, NamesAnUnknownModifier) {
  EXPECT_MENTIONS(faultOf("unknownModifier"), "unknown modifier clamp: v_mul_u32_u24");
}

TEST_P(Simulator, ChecksBounds) {
  for (const char *kernel : {"readGlobal", "writeGlobal", "readLocal", "readPrivate"}) {
    SCOPED_TRACE(kernel);
    EXPECT_EQ(faultOf(kernel, 3), "");
    EXPECT_MENTIONS(faultOf(kernel, -1), "out of bounds");
    // Scratch has some padding after the array.
    EXPECT_MENTIONS(faultOf(kernel, kernel == std::string("readPrivate") ? 8 : 4), "out of bounds");
  }
}

TEST_P(Simulator, ProtectsConstants) {
  EXPECT_MENTIONS(faultOf("writeConstant", 0), "read-only");
}

TEST_P(Simulator, ChecksRegistersAgainstTheDescriptor) {
  EXPECT_MENTIONS(faultOf("readUndeclaredRegister"), "register 200 is beyond");
}

TEST_P(Simulator, ReportsATrap) {
  EXPECT_MENTIONS(faultOf("trap"), "trapped");
}

TEST_P(Simulator, StopsAnEndlessLoop) {
  EXPECT_MENTIONS(faultOf("spin"), "does not end");
}

TEST_P(Simulator, ChecksArgumentsAgainstTheMetadata) {
  EXPECT_MENTIONS(faultOf("readGlobal"), "number of arguments");
}

TEST_P(Simulator, PoisonsWhatNothingSet) {
  EXPECT_EQ(outputOf("readUnsetRegisters"), std::vector({poison, poison, 1U, 1U}));
  EXPECT_EQ(outputOf("readLocal", 1)[0], poison);
  EXPECT_EQ(outputOf("readPrivate", 1)[0], poison);
  EXPECT_EQ(load({"faults"}).allocate<uint32_t>(1).read()[0], poison);
}

TEST_P(Simulator, RefusesAnUnlinkedObject) {
  EXPECT_THROW(load({"faults"}, {"-c"}), Fault);
}

} // namespace
} // namespace gputest
