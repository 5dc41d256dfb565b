#include "backends/target/board.h"

#include "backends/elf/tables.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/DataExtractor.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr uint32_t megabyte = 1 << 20;

llvm::ArrayRef<Board> allBoards() {
  constexpr Board::Memory lowFlash{0, 4 * megabyte};
  constexpr Board::Memory lowRam{0x20000000, 4 * megabyte};
  static const Board table[] = {
      // The real one has 16 KB of RAM, too little for most tests.
      {"microbit",
       "cortex-m0",
       lowFlash,
       lowRam,
       {"-global", "nrf51-soc.flash-size=0x400000", "-global", "nrf51-soc.sram-size=0x400000"}},
      {"mps2-an385", "cortex-m3", lowFlash, lowRam},
      {"mps2-an386", "cortex-m4", lowFlash, lowRam},
      {"mps2-an500", "cortex-m7", lowFlash, lowRam},
      {"mps2-an505", "cortex-m33", {0x10000000, 4 * megabyte}, {0x80000000, 16 * megabyte}},
      {"mps3-an547", "cortex-m55", {0, megabyte / 2}, {0x21000000, 4 * megabyte}},
      // On these two, part of RAM plays flash. QEMU keeps its boot data at the start.
      {.machine = "virt",
       .flash = {0x40200000, 14 * megabyte},
       .ram = {0x41000000, 112 * megabyte},
       .defaultCpu = "max"},
      {.machine = "malta",
       .flash = {0x87000000, 15 * megabyte},
       .ram = {0x80100000, 111 * megabyte},
       .reopensStreams = true,
       .cpuForThreadLocals = "P5600"},
  };
  return table;
}

template <class Predicate> const Board *findBoard(Predicate matches) {
  const Board *found = llvm::find_if(allBoards(), matches);
  return found == allBoards().end() ? nullptr : found;
}

} // namespace

uint32_t Board::id() const {
  return llvm::crc32(llvm::arrayRefFromStringRef(machine));
}

const Board *boardNamed(StringRef machine) {
  return findBoard([&](const Board &board) { return board.machine == machine; });
}

// qemu.ld writes the note.
const Board *boardOf(const Image &image) {
  for (const Note &note : notesInSegments(image)) {
    if (note.owner != "ferry")
      continue;
    uint64_t offset = 0;
    uint32_t id = llvm::DataExtractor(note.contents, !image.isBigEndian, 0).getU32(&offset);
    return findBoard([&](const Board &board) { return board.id() == id; });
  }
  return nullptr;
}

const Target *bareMetalTargetLike(const Image &image) {
  for (const Target &target : allTargets())
    if (target.isBareMetal() && sharesArchitecture(target, image))
      return &target;
  return nullptr;
}

} // namespace ferry
