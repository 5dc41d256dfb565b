#include "backends/binutils/image.h"

#include "ELF/ELFObject.h"
#include "backends/support/error.h"

namespace ferry {
namespace {

namespace elf = llvm::objcopy::elf;

constexpr uint64_t addressLimit = 1ULL << 32;

llvm::Error moveImage(elf::Object &image, uint64_t distance) {
  for (elf::SectionBase &piece : image.allocSections()) {
    uint64_t moved = piece.Addr + distance;
    if (moved > addressLimit - piece.Size)
      return failure("--change-addresses moves the bytes at 0x" +
                     llvm::Twine::utohexstr(piece.Addr) + " out of the first 4 GB");
    piece.Addr = moved;
  }
  // The entry point need not lie in the image: a file without one has 0.
  image.Entry = (image.Entry + distance) % addressLimit;
  return llvm::Error::success();
}

void addPiece(elf::Object &image, uint64_t address, llvm::ArrayRef<uint8_t> bytes) {
  auto &piece = image.addSection<elf::OwnedDataSection>("piece", bytes);
  piece.Addr = address;
  piece.Flags = llvm::ELF::SHF_ALLOC;
}

void fillRange(elf::Object &image, uint64_t start, uint64_t end, uint8_t filler) {
  if (start < end)
    addPiece(image, start, std::vector<uint8_t>(end - start, filler));
}

/// Gaps stay gaps unless a filler is named, since a programmer erases all that an image covers.
void fillImage(elf::Object &image, const Placement &placement) {
  std::vector<std::pair<uint64_t, uint64_t>> ranges;
  for (const elf::SectionBase &piece : image.allocSections())
    ranges.emplace_back(piece.Addr, piece.Addr + piece.Size);
  if (ranges.empty())
    return;
  llvm::sort(ranges);
  uint64_t covered = ranges.front().first;
  for (auto [start, end] : ranges) {
    if (placement.filler)
      fillRange(image, covered, start, *placement.filler);
    covered = std::max(covered, end);
  }
  fillRange(image, covered, placement.end.value_or(0), placement.filler.value_or(0));
}

template <class Writer>
llvm::Expected<std::string> textOf(elf::Object &image, llvm::StringRef name) {
  std::string text;
  llvm::raw_string_ostream out(text);
  Writer writer(image, out, name);
  if (llvm::Error error = writer.finalize())
    return error;
  if (llvm::Error error = writer.write())
    return error;
  return text;
}

llvm::Expected<std::string> textOf(elf::Object &image, llvm::StringRef format,
                                   llvm::StringRef name) {
  return format == "ihex" ? textOf<elf::IHexWriter>(image, name)
                          : textOf<elf::SRECWriter>(image, name);
}

} // namespace

llvm::Expected<std::string> placeImage(llvm::MemoryBuffer &hex, const Placement &placement,
                                       llvm::StringRef format, llvm::StringRef name) {
  if (placement.end > addressLimit)
    return failure("--pad-to needs an address in the first 4 GB for -O " + format);
  std::unique_ptr<elf::Object> image;
  if (llvm::Error error = elf::IHexReader(&hex).create(/*EnsureSymtab=*/false).moveInto(image))
    return error;
  if (llvm::Error error = moveImage(*image, placement.distance.value_or(0)))
    return error;
  fillImage(*image, placement);
  return textOf(*image, format, name);
}

llvm::Expected<std::string> textImage(llvm::ArrayRef<Piece> pieces, uint64_t entry,
                                      llvm::StringRef format, llvm::StringRef name) {
  elf::Object image;
  image.Entry = entry % addressLimit;
  for (const Piece &piece : pieces)
    addPiece(image, piece.address, llvm::arrayRefFromStringRef(piece.bytes));
  return textOf(image, format, name);
}

} // namespace ferry
