// mutate ROUNDS FILE...: gives ferry's readers damaged copies of each file, and damaged names of
// targets and GPUs. A reader may accept or refuse, but it must not crash, hang or trip a sanitizer.

#include "backends/target/backend.h"
#include "backends/target/board.h"
#include "driver/inspect/inspect.h"
#include "frontend-glue/offload/target_id.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <random>

namespace {

using namespace ferry;
using llvm::StringRef;

class Mutator {
public:
  explicit Mutator(StringRef original) : original(original) {
    // Padding is most of a small file, and damage to it would try nothing.
    for (size_t place = 0; place < original.size(); ++place)
      if (original.substr(place & ~size_t{15}, 16).find_first_not_of('\0') != StringRef::npos)
        places.push_back(place);
  }

  std::string next() {
    std::string bytes = original.str();
    for (size_t changes = 1 + below(3); changes > 0; --changes)
      change(bytes, places[below(places.size())]);
    if (below(16) == 0)
      bytes.resize(below(bytes.size()));
    return bytes;
  }

private:
  size_t below(size_t limit) { return random() % limit; }

  void change(std::string &bytes, size_t place) {
    size_t length = std::min(size_t{1} << below(4), bytes.size() - place);
    switch (below(4)) {
    case 0:
      bytes[place] = static_cast<char>(bytes[place] ^ (1 << below(8)));
      break;
    case 1:
      bytes[place] = static_cast<char>(below(256));
      break;
    case 2:
      bytes.replace(place, length, length, below(2) ? '\xff' : '\0');
      break;
    default:
      bytes.replace(place, length, original.substr(below(bytes.size() - length + 1), length));
    }
  }

  StringRef original;
  std::vector<size_t> places;
  std::mt19937_64 random{1}; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

/// Each returns whether the input was accepted.
using Reader = bool (*)(StringRef);

bool readFile(StringRef bytes) {
  // A block of exactly this size, so that the sanitizer sees a read of even one byte too many.
  std::vector<char> block(bytes.begin(), bytes.end());
  llvm::MemoryBufferRef file({block.data(), block.size()}, "");
  if (std::optional<Image> image = llvm::expectedToOptional(readImage(file))) {
    boardOf(*image);
    for (const Target *row : targetsLike(*image))
      llvm::consumeError(backendOf(*row).qemuCpuFor(*image).takeError());
  }
  std::optional<Inspection> inspection = llvm::expectedToOptional(inspect(file));
  if (!inspection)
    return false;
  printInspection(*inspection, llvm::nulls());
  std::string json = llvm::formatv("{0}", llvm::json::Value(toJson(*inspection)));
  llvm::ExitOnError("the JSON is invalid: ")(llvm::json::parse(json));
  return true;
}

bool readTriple(StringRef text) {
  return !llvm::errorToBool(findTarget(text).takeError());
}

bool readGpuId(StringRef text) {
  const Target &row = llvm::cantFail(findTarget("amdgcn-amd-amdhsa"));
  return !llvm::errorToBool(canonicalTargetId(row, text).takeError());
}

/// Fails unless the original is accepted and some of its copies are not.
bool tryCopies(StringRef name, StringRef original, Reader read, unsigned rounds) {
  Mutator mutator(original);
  unsigned accepted = 0;
  for (unsigned round = 0; round < rounds; ++round)
    accepted += read(mutator.next());
  llvm::errs() << name << ": " << accepted << " of " << rounds << " copies accepted\n";
  return read(original) && accepted < rounds;
}

} // namespace

int main(int argc, char **argv) {
  auto rounds = static_cast<unsigned>(std::stoul(argv[1]));
  bool passed = true;
  for (const Target &row : allTargets())
    passed &= tryCopies(row.triple, row.triple, readTriple, rounds / 20);
  for (StringRef id : {"gfx90a:sramecc+:xnack-", "gfx10-3-generic"})
    passed &= tryCopies(id, id, readGpuId, rounds / 4);
  for (const char *path : llvm::ArrayRef(argv + 2, argv + argc)) {
    auto file = llvm::ExitOnError(path)(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
    passed &= tryCopies(path, file->getBuffer(), readFile, rounds);
  }
  return passed ? 0 : 1;
}
