#include "backends/amdgpu/kernels.h"

#include "backends/amdgpu/metadata.h"
#include "backends/amdgpu/occupancy.h"
#include "backends/elf/tables.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

namespace ferry::gpu {

using llvm::StringRef;
namespace ELF = llvm::ELF;
namespace json = llvm::json;

// NOLINTBEGIN(readability-identifier-naming): the name that LLVM's mapper calls.
static bool fromJSON(const json::Value &value, KernelArgument &argument, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.mapOptional(".name", argument.name) &&
         fields.mapOptional(".type_name", argument.type) &&
         fields.mapOptional(".address_space", argument.addressSpace) &&
         fields.map(".value_kind", argument.kind) && fields.map(".offset", argument.offset) &&
         fields.map(".size", argument.size);
}

static bool fromJSON(const json::Value &value, Kernel &kernel, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map(".name", kernel.name) &&
         fields.map(".symbol", kernel.descriptorName) &&
         fields.mapOptional(".args", kernel.arguments) &&
         fields.map(".kernarg_segment_size", kernel.argumentBytes) &&
         fields.map(".wavefront_size", kernel.waveSize) &&
         fields.map(".max_flat_workgroup_size", kernel.maxGroupSize) &&
         fields.mapOptional(".reqd_workgroup_size", kernel.requiredGroupSize) &&
         fields.map(".vgpr_count", kernel.vectorRegisters) &&
         fields.mapOptional(".agpr_count", kernel.agprs) &&
         fields.map(".sgpr_count", kernel.sgprs) &&
         fields.map(".group_segment_fixed_size", kernel.ldsBytes) &&
         fields.map(".private_segment_fixed_size", kernel.scratchBytes) &&
         fields.mapOptional(".uses_dynamic_stack", kernel.hasDynamicStack) &&
         fields.mapOptional(".vgpr_spill_count", kernel.vgprSpills) &&
         fields.mapOptional(".sgpr_spill_count", kernel.sgprSpills);
}
// NOLINTEND(readability-identifier-naming)

namespace {

using llvm::amdhsa::kernel_descriptor_t;

constexpr uint64_t largestGroup = 1024;

using Symbols = llvm::StringMap<Symbol>;

llvm::Error addResources(Kernel &kernel, StringRef processor, const Symbols &symbols) {
  StringRef descriptorBytes = symbols.lookup(kernel.descriptorName).bytes;
  kernel_descriptor_t descriptor{};
  if (descriptorBytes.size() < sizeof descriptor)
    return failure("the kernel '" + kernel.name + "' has no descriptor");
  if ((kernel.waveSize != 32 && kernel.waveSize != 64) || kernel.maxGroupSize == 0 ||
      kernel.maxGroupSize > largestGroup || kernel.agprs > kernel.vectorRegisters ||
      kernel.vectorRegisters > UINT16_MAX || kernel.sgprs > UINT16_MAX)
    return failure("the metadata of the kernel '" + kernel.name + "' holds impossible numbers");
  std::memcpy(&descriptor, descriptorBytes.data(), sizeof descriptor);
  addOccupancy(kernel, processor, descriptor.compute_pgm_rsrc1);
  // Where there are AGPRs, the metadata gives only a bound. Unless stripped, a symbol is exact.
  if (auto exact = symbols.find(kernel.name + ".num_vgpr"); kernel.agprs && exact != symbols.end())
    kernel.vgprs = exact->second.value;
  return llvm::Error::success();
}

} // namespace

bool isCodeObject(const Image &image) {
  return image.machine == ELF::EM_AMDGPU;
}

llvm::Expected<CodeObject> readCodeObject(const ImageLayout &image) {
  if (!isCodeObject(image) || !image.is64Bit || image.isBigEndian ||
      image.abiVersion < ELF::ELFABIVERSION_AMDGPU_HSA_V4)
    return failure("it is no HSA code object of version 4 or later");
  auto documents = readMetadata(image);
  if (!documents)
    return documents.takeError();
  CodeObject object{.version = image.abiVersion - ELF::ELFABIVERSION_AMDGPU_HSA_V4 + 4};
  for (const json::Value &document : *documents) {
    json::Path::Root root("metadata");
    json::ObjectMapper fields(document, root);
    std::string target;
    std::vector<Kernel> kernels;
    if (!fields || !fields.mapOptional("amdhsa.target", target) ||
        !fields.map("amdhsa.kernels", kernels))
      return failure("its kernel metadata is damaged: " + llvm::toString(root.getError()));
    if (!target.empty())
      object.gpuId = StringRef(target).rsplit("--").second;
    llvm::append_range(object.kernels, kernels);
  }
  Symbols symbols;
  for (const Symbol &symbol : symbolsOf(image))
    symbols[symbol.name] = symbol;
  for (Kernel &kernel : object.kernels)
    if (llvm::Error error = addResources(kernel, StringRef(object.gpuId).split(':').first, symbols))
      return error;
  return object;
}

} // namespace ferry::gpu
