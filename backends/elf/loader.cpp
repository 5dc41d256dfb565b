// Reads the dynamic segment as a loader does, with no help from sections.

#include "backends/elf/needs.h"

#include "backends/support/error.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/VersionTuple.h"

namespace ferry {
namespace {

using llvm::DataExtractor;
using llvm::StringRef;
namespace ELF = llvm::ELF;

class DynamicReader {
public:
  explicit DynamicReader(const ImageLayout &image) : image(image) {
    DataExtractor table = extractorFor(image.segment(ELF::PT_DYNAMIC));
    uint64_t offset = 0;
    // A read past the end gives DT_NULL.
    for (uint64_t tag = table.getAddress(&offset); tag != ELF::DT_NULL;
         tag = table.getAddress(&offset))
      entries.emplace(tag, table.getAddress(&offset));
  }

  llvm::Expected<LoaderNeeds> read() {
    LoaderNeeds needs;
    for (uint64_t offset : valuesOf(ELF::DT_NEEDED))
      needs.libraries.push_back(stringAt(offset));
    for (uint64_t offset : valuesOf(ELF::DT_SONAME))
      needs.ownName = stringAt(offset);
    for (uint64_t flags : valuesOf(ELF::DT_FLAGS_1))
      needs.isProgram = flags & ELF::DF_1_PIE;
    llvm::VersionTuple newest;
    for (StringRef name : requiredVersions())
      newest = std::max(newest, glibcReleaseOf(name));
    if (!newest.empty())
      needs.glibcVersion = newest.getAsString();
    if (isDamaged)
      return failure("its dynamic section is damaged");
    return needs;
  }

private:
  /// Empty for any other library's version.
  static llvm::VersionTuple glibcReleaseOf(StringRef name) {
    // The mark of packed relocations.
    if (name == "GLIBC_ABI_DT_RELR")
      return llvm::VersionTuple(2, 36);
    llvm::VersionTuple version;
    return name.consume_front("GLIBC_") && !version.tryParse(name) ? version : llvm::VersionTuple();
  }

  DataExtractor extractorFor(StringRef bytes) const {
    return {bytes, !image.isBigEndian, static_cast<uint8_t>(image.is64Bit ? 8 : 4)};
  }

  std::vector<uint64_t> valuesOf(uint64_t tag) const {
    auto values = llvm::make_second_range(llvm::make_range(entries.equal_range(tag)));
    return {values.begin(), values.end()};
  }

  StringRef tableAt(uint64_t tag) const {
    auto entry = entries.find(tag);
    return entry == entries.end() ? "" : image.bytesAt(entry->second);
  }

  StringRef stringAt(uint64_t offset) {
    StringRef text = extractorFor(tableAt(ELF::DT_STRTAB)).getCStrRef(&offset);
    isDamaged |= text.empty();
    return text;
  }

  /// Each library has a record, with a list of records for its versions. Both kinds have 16 bytes,
  /// and end with the distance to the next.
  std::vector<StringRef> requiredVersions() {
    std::vector<StringRef> names;
    if (!entries.contains(ELF::DT_VERNEED))
      return names;
    DataExtractor table = extractorFor(tableAt(ELF::DT_VERNEED));
    auto field = [&](uint64_t offset, unsigned size) { return table.getUnsigned(&offset, size); };
    auto forEachRecord = [&](uint64_t record, auto visit) {
      for (uint64_t step = 1; step != 0 && !isDamaged; record += step) {
        isDamaged = !table.isValidOffsetForDataOfSize(record, 16) || names.size() > table.size();
        visit(record);
        step = field(record + 12, 4);
      }
    };
    forEachRecord(0, [&](uint64_t library) {
      forEachRecord(library + field(library + 8, 4), [&](uint64_t version) {
        StringRef name = stringAt(field(version + 8, 4));
        // The loader only warns if a weak version is missing.
        names.push_back(field(version + 4, 2) & ELF::VER_FLG_WEAK ? "" : name);
      });
    });
    return names;
  }

  const ImageLayout &image;
  std::multimap<uint64_t, uint64_t> entries;
  bool isDamaged = false;
};

} // namespace

llvm::Expected<LoaderNeeds> loaderNeeds(const ImageLayout &image) {
  return DynamicReader(image).read();
}

} // namespace ferry
