// A bundle is a magic string, a count, and for each entry its offset, its size and its name. All
// numbers have 64 bits. Clang's own reader takes a damaged bundle for an empty one, and its writer
// leaves half a file after an error.

#include "backends/amdgpu/bundle.h"

#include "backends/amdgpu/gpu.h"
#include "backends/support/error.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/MathExtras.h"

namespace ferry::gpu {
namespace {

using llvm::StringRef;

constexpr StringRef magic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr StringRef compressedMagic = "CCOB";
constexpr StringRef offloadKind = "hipv4";
constexpr StringRef beforeGpuId = "-amdgcn-amd-amdhsa--";
/// Runtimes map code objects straight from the file.
constexpr uint64_t pageSize = 4096;

} // namespace

bool isBundle(StringRef bytes) {
  return bytes.starts_with(magic) || bytes.starts_with(compressedMagic);
}

llvm::Expected<std::vector<BundleEntry>> readBundle(StringRef bytes) {
  if (bytes.starts_with(compressedMagic))
    return failure("it is a compressed bundle; build it without --offload-compress");
  llvm::DataExtractor data(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  llvm::DataExtractor::Cursor cursor(magic.size());
  std::vector<BundleEntry> entries;
  for (uint64_t left = data.getU64(cursor); cursor && left > 0; --left) {
    uint64_t offset = data.getU64(cursor);
    uint64_t size = data.getU64(cursor);
    StringRef gpuId = data.getBytes(cursor, data.getU64(cursor)).split(beforeGpuId).second;
    if (!cursor || gpuId.empty())
      continue;
    if (offset > bytes.size() || size > bytes.size() - offset)
      return failure("the bundle is truncated in its entry for " + gpuId);
    entries.push_back({gpuId, bytes.substr(offset, size)});
  }
  if (llvm::errorToBool(cursor.takeError()))
    return failure("the bundle is truncated in its list of entries");
  if (entries.empty())
    return failure("the bundle holds nothing for an AMD GPU");
  return entries;
}

void writeBundle(llvm::ArrayRef<BundleEntry> entries, llvm::raw_ostream &out) {
  // Clang's tools expect an entry for the host, though it is empty.
  std::vector<std::pair<std::string, StringRef>> parts{{"host-" + hipHost.str() + "-", ""}};
  for (const BundleEntry &entry : entries)
    parts.emplace_back((offloadKind + beforeGpuId + entry.gpuId).str(), entry.contents);
  uint64_t offset = magic.size() + sizeof(uint64_t);
  for (const auto &[name, contents] : parts)
    offset += 3 * sizeof(uint64_t) + name.size();

  llvm::support::endian::Writer numbers(out, llvm::endianness::little);
  out << magic;
  numbers.write<uint64_t>(parts.size());
  for (const auto &[name, contents] : parts) {
    offset = llvm::alignTo(offset, pageSize);
    numbers.write<uint64_t>({offset, contents.size(), name.size()});
    out << name;
    offset += contents.size();
  }
  for (const auto &[name, contents] : parts)
    out.write_zeros(llvm::alignTo(out.tell(), pageSize) - out.tell()) << contents;
}

} // namespace ferry::gpu
