#include "kernel-test.h"

namespace gputest {
namespace {

/// The device library expects the buffer to start with the bytes used and the capacity. Then come
/// the records, each the id of a format in the metadata and the arguments in the sizes that the
/// format lists.
constexpr size_t headerWords = 2;

struct Call {
  std::string sizesAndFormat;
  std::vector<uint32_t> arguments;

  auto operator<=>(const Call &) const = default;
};

std::multiset<Call> readCalls(const std::vector<uint32_t> &words,
                              const std::vector<std::string> &formats) {
  std::multiset<Call> calls;
  const std::span records = std::span(words).subspan(headerWords, words[0] / 4);
  for (auto next = records.begin(); next < records.end();) {
    const std::string id = std::to_string(*next++) + ":";
    const auto format = std::ranges::find_if(
        formats, [&](const std::string &each) { return each.starts_with(id); });
    if (format == formats.end())
      throw Fault("the metadata has no format " + id);
    Call call{format->substr(id.size())};
    std::istringstream fields(call.sizesAndFormat);
    unsigned count = 0, size = 0;
    for (fields >> count; count > 0 && fields.ignore() >> size; --count)
      for (unsigned word = 0; word < size / 4; ++word)
        call.arguments.push_back(*next++);
    calls.insert(call);
  }
  return calls;
}

KERNEL_SUITE(Printf, KernelTest, openCl12.version(5), openCl20.version(6));

TEST_P(Printf, RecordsEachCall) {
  Device device = load({"printf"});
  std::vector<uint32_t> words(1024);
  words[1] = words.size() * sizeof words[0];
  const auto buffer = device.upload(words);
  const auto values = randomSmall<int>(80, 1000);
  device.run("greet", {Grid::line(values.size(), 40), {device.upload(values)}, buffer.address});

  std::multiset<Call> expected;
  for (uint32_t i = 0; i < values.size(); ++i) {
    const uint32_t value = values[i], real = toBits(0.5F * static_cast<float>(i));
    expected.insert(values[i] < 0 ? Call{R"(2:4:4:item %d holds %d\n)", {i, value}}
                                  : Call{R"(2:8:4:wide %ld and real %f\n)", {0, value, real}});
  }
  EXPECT_EQ(readCalls(buffer.read(), device.codeObject().metadata.printfFormats), expected);
}

TEST_P(Printf, TerminatesStrings) {
  Device device = load({"printf"});
  std::vector<uint32_t> words(16, poison);
  words[0] = 0;
  words[1] = words.size() * sizeof words[0];
  const auto buffer = device.upload(words);
  device.run("strings", {Grid::line(1, 1), {7}, buffer.address});

  const std::multiset<Call> expected = {{"3:8:4:4:%s%s%d", {0x72756f66, 0, 0x636261, 7}}};
  EXPECT_EQ(readCalls(buffer.read(), device.codeObject().metadata.printfFormats), expected);
}

} // namespace
} // namespace gputest
