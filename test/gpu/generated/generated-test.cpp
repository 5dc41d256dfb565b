// Runs generated kernels on each GPU at each level, and compares them with the host's arithmetic.
// Each pair of GPU and level takes its own run of $SEEDS seeds. With $SEED, all start at that one.
#include "generator.h"
#include "test/gpu/execution/kernel-test.h"

#include <cstdlib>
#include <numeric>

namespace gputest {
namespace {

constexpr uint64_t kernelsInAFile = 50, seedsBetweenVariants = 1'000'000;

std::optional<uint64_t> setting(const char *name) {
  const char *value = std::getenv(name);
  return value ? std::optional(std::stoull(value)) : std::nullopt;
}

std::vector<Variant> variants() {
  std::vector<Variant> all;
  for (const Gpu &gpu : arithmeticGpus)
    for (const std::string level : {"O0", "O1", "O2", "O3", "Os"})
      // Without optimization every variable is on the stack.
      if (level != "O0" || !gpu.hasScratchBuffer)
        all.push_back({gpu, {level, ".c", {"-" + level, "-fwrapv"}}});
  return all;
}

std::string kernelName(uint64_t seed) {
  return "seed" + std::to_string(seed);
}

Buffer<uint8_t> uploadInput(Device &device, const GeneratedKernel &kernel, size_t input) {
  std::vector<uint8_t> bytes;
  for (const Row &row : kernel.rows)
    for (unsigned shift = 0; shift < kernel.statements[input].type.width; shift += 8)
      bytes.push_back(row[input] >> shift);
  return device.upload(bytes);
}

std::vector<Number> run(Device &device, const std::string &name, const GeneratedKernel &kernel,
                        Rounding reciprocal) {
  Launch launch{.grid = Grid::line(kernel.rows.size() / kernel.elements, kernel.groupSize),
                .reciprocal = reciprocal};
  for (size_t input = 0; input < kernel.rows[0].size(); ++input)
    launch.arguments.emplace_back(uploadInput(device, kernel, input));
  const IntegerType type = kernel.statements.back().type;
  const size_t size = type.width / 8;
  const auto output = device.allocate<uint8_t>(kernel.rows.size() * size);
  launch.arguments.emplace_back(output);
  device.run(name, launch);

  std::vector<Number> results;
  for (size_t i = 0; i < kernel.rows.size(); ++i) {
    uint64_t bits = 0;
    std::memcpy(&bits, &output.bytes[i * size], size);
    results.push_back(type.wrap(bits));
  }
  return results;
}

/// Empty if all are right.
std::string firstMistake(const GeneratedKernel &kernel, const std::vector<Number> &results) {
  const IntegerType type = kernel.statements.back().type;
  for (size_t i = 0; i < results.size(); ++i) {
    const Number expected = *kernel.evaluate(kernel.rows[i]);
    if (results[i] == expected)
      continue;
    std::string text = "got " + hexadecimal(results[i], type) + ", not " +
                       hexadecimal(expected, type) + ", in row " + std::to_string(i) + " from";
    for (size_t input = 0; input < kernel.rows[i].size(); ++input)
      text += " " + hexadecimal(kernel.rows[i][input], kernel.statements[input].type);
    return text;
  }
  return "";
}

std::string check(Device &device, const std::string &name, const GeneratedKernel &kernel) try {
  using enum Rounding;
  for (const Rounding reciprocal : {ToNearest, TowardZero, AwayFromZero}) {
    const std::string mistake = firstMistake(kernel, run(device, name, kernel, reciprocal));
    if (!mistake.empty())
      return mistake + (reciprocal == ToNearest ? "" : ", with an inexact reciprocal");
    if (std::ranges::none_of(device.takeTrace(), [](const std::string &line) {
          return line.find("_rcp_") != std::string::npos;
        }))
      break;
  }
  return "";
} catch (const Fault &fault) {
  return fault.what();
}

void checkSeeds(const Variant &variant, uint64_t first, uint64_t end) {
  SCOPED_TRACE("seeds " + std::to_string(first) + " to " + std::to_string(end - 1));
  std::map<std::string, GeneratedKernel> kernels;
  std::string source = prologue();
  for (uint64_t seed = first; seed < end; ++seed) {
    const std::string name = kernelName(seed);
    source += (kernels[name] = generateKernel(seed)).source(name);
  }
  try {
    Device device(compileText(variant.gpu.name, source, variant.dialect.flags));
    for (const auto &[name, kernel] : kernels)
      if (const std::string mistake = check(device, name, kernel); !mistake.empty())
        ADD_FAILURE() << name << " on " << variant << ": " << mistake << '\n'
                      << kernel.source(name);
  } catch (const std::runtime_error &error) {
    // The compiler failed. Find the kernel that it failed on.
    if (end - first == 1)
      FAIL() << kernelName(first) << " on " << variant << ": " << error.what() << source;
    ASSERT_NO_FATAL_FAILURE(checkSeeds(variant, first, std::midpoint(first, end)));
    checkSeeds(variant, std::midpoint(first, end), end);
  }
}

class Generated : public testing::TestWithParam<size_t> {};
INSTANTIATE_TEST_SUITE_P(, Generated, testing::Range<size_t>(0, variants().size()),
                         [](const auto &test) {
                           return testing::PrintToString(variants()[test.param]);
                         });

TEST_P(Generated, AgreesWithTheHost) {
  const std::optional<uint64_t> only = setting("SEED");
  const uint64_t first = only.value_or(GetParam() * seedsBetweenVariants);
  const uint64_t end = first + setting("SEEDS").value_or(only ? 1 : 12);
  for (uint64_t start = first; start < end; start += kernelsInAFile)
    checkSeeds(variants()[GetParam()], start, std::min(end, start + kernelsInAFile));
}

} // namespace
} // namespace gputest
