// GNU objcopy rewires section by section, and has settled the sizes and the fills by then. Chips
// get programmed from its files, so this keeps to its bytes even where they are odd.

#include "backends/binutils/wiring.h"

#include "backends/support/error.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/WithColor.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr uint64_t sizeLimit = 1ULL << 32;

struct Section {
  uint64_t address;       ///< Its load address, moved if that was asked for.
  uint64_t addressOnChip; ///< The same in the chip that gets every Nth byte.
  std::string bytes;
  uint64_t room; ///< Counts a last, partial group even if `bytes` have nothing of it.
  uint64_t fill = 0;
};

llvm::Error reverseGroups(std::string &bytes, uint64_t groupSize, StringRef section) {
  if (bytes.size() % groupSize != 0)
    return failure("--reverse-bytes needs sections whose size is a multiple of " +
                   llvm::Twine(groupSize) + ", and '" + section + "' has " +
                   llvm::Twine(bytes.size()) + " bytes");
  for (size_t group = 0; group < bytes.size(); group += groupSize)
    std::reverse(&bytes[group], &bytes[group + groupSize]);
  return llvm::Error::success();
}

/// The length ignores `start`, and what is not overwritten up to that length stays as it was.
void keepEveryNth(std::string &bytes, uint64_t start, const Wiring &wiring) {
  std::string kept;
  for (StringRef rest = StringRef(bytes).substr(start); !rest.empty();
       rest = rest.substr(wiring.interleave))
    kept += rest.take_front(wiring.width);
  size_t groups = (bytes.size() + wiring.interleave - 1 - wiring.first) / wiring.interleave;
  bytes.replace(0, kept.size(), kept);
  bytes.resize(groups * wiring.width);
}

llvm::Expected<Section> rewire(const Region &region, const Wiring &wiring, uint64_t distance) {
  uint64_t skew = region.loadAddress % wiring.interleave;
  bool startsInNextGroup = wiring.first < skew;
  uint64_t address = region.loadAddress + distance;
  Section section{.address = address,
                  .addressOnChip = address / wiring.interleave + startsInNextGroup,
                  .bytes = region.contents.str(),
                  .room = llvm::divideCeil(region.size, wiring.interleave) * wiring.width};
  if (llvm::Error error = reverseGroups(section.bytes, wiring.reversed, region.name))
    return error;
  keepEveryNth(section.bytes, wiring.first + (startsInNextGroup ? wiring.interleave : 0) - skew,
               wiring);
  return section;
}

void planFills(std::vector<Section> &sections, const Placement &placement) {
  auto ordered = llvm::to_vector(llvm::make_pointer_range(sections));
  std::ranges::sort(ordered, {}, [](Section *one) { return std::pair(one->address, one); });
  for (auto [index, section] : llvm::enumerate(ordered)) {
    uint64_t end = section->address + section->room;
    uint64_t next = index + 1 == ordered.size() ? placement.end.value_or(0)
                    : placement.filler          ? ordered[index + 1]->address
                                                : 0;
    section->fill = std::max(next, end) - end;
  }
}

llvm::Error tooLarge() {
  return failure("--reverse-bytes and --interleave make no image of more than 4 GB");
}

/// A raw image is laid out when only its first section has got its address on the chip.
llvm::Expected<std::vector<Piece>> piecesOf(const std::vector<Section> &sections, bool isRaw,
                                            char filler) {
  std::vector<Piece> pieces;
  for (const Section &section : sections) {
    if (section.fill > sizeLimit)
      return tooLarge();
    uint64_t address =
        isRaw && &section != sections.data() ? section.address : section.addressOnChip;
    pieces.push_back({address, section.bytes});
    if (section.fill != 0)
      pieces.push_back({address + section.room, std::string(section.fill, filler)});
  }
  return pieces;
}

llvm::Expected<std::string> rawImage(const std::vector<Piece> &pieces) {
  std::string image;
  uint64_t start = pieces.empty() ? 0 : std::ranges::min(pieces, {}, &Piece::address).address;
  for (const Piece &piece : pieces) {
    uint64_t offset = piece.address - start;
    if (offset > sizeLimit)
      return tooLarge();
    if (piece.bytes.empty())
      continue;
    image.resize(std::max(image.size(), offset + piece.bytes.size()));
    image.replace(offset, piece.bytes.size(), piece.bytes);
  }
  return image;
}

} // namespace

llvm::Expected<std::string> rewireImage(const ImageLayout &image, const Wiring &wiring,
                                        const Placement &placement, StringRef format,
                                        StringRef name) {
  uint64_t distance = placement.distance.value_or(0);
  std::vector<Section> sections;
  for (const Region &region : image.sections)
    if (region.flags & llvm::ELF::SHF_ALLOC && !region.contents.empty())
      if (llvm::Error error = rewire(region, wiring, distance).moveInto(sections.emplace_back()))
        return error;
  planFills(sections, placement);
  bool isRaw = format == "binary";
  if (isRaw && wiring.interleave > 1 && sections.size() > 1)
    llvm::WithColor::warning(llvm::errs(), "ferry")
        << "as in GNU's objcopy, --interleave does not thin out the distances between sections; "
           "for that, convert to binary first\n";
  llvm::Expected<std::vector<Piece>> pieces =
      piecesOf(sections, isRaw, static_cast<char>(placement.filler.value_or(0)));
  if (!pieces)
    return pieces.takeError();
  return isRaw ? rawImage(*pieces) : textImage(*pieces, image.entry + distance, format, name);
}

} // namespace ferry
