#include "driver/inspect/inspect.h"

#include "driver/json_output.h"
#include "llvm/Demangle/Demangle.h"

namespace ferry {
namespace {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

template <class Range, class Convert> Array arrayOf(const Range &items, Convert convert) {
  Array array;
  for (const auto &item : items)
    array.push_back(convert(item));
  return array;
}

Object describeArgument(const gpu::KernelArgument &argument) {
  return Object{{"name", orNull(argument.name)},
                {"type", orNull(argument.type)},
                {"addressSpace", orNull(argument.addressSpace)},
                {"kind", argument.kind},
                {"hidden", argument.isHidden()},
                {"offset", argument.offset},
                {"size", argument.size}};
}

Value describeOccupancy(const std::optional<gpu::Occupancy> &occupancy) {
  if (!occupancy)
    return nullptr;
  return Object{{"waves", occupancy->waves},
                {"maxWaves", occupancy->mostWaves},
                {"limitedBy", Array(occupancy->limitedBy)}};
}

Object describeKernel(const gpu::Kernel &kernel) {
  const auto &required = kernel.requiredGroupSize;
  return Object{{"name", kernel.name},
                {"demangledName", orNull(llvm::demangle(kernel.name))},
                {"arguments", arrayOf(kernel.arguments, describeArgument)},
                {"argumentBytes", kernel.argumentBytes},
                {"waveSize", kernel.waveSize},
                {"maxGroupSize", kernel.maxGroupSize},
                {"requiredGroupSize", required.empty() ? Value(nullptr) : Array(required)},
                {"vgprs", kernel.vgprs},
                {"agprs", kernel.agprs},
                {"sgprs", kernel.sgprs},
                {"ldsBytes", kernel.ldsBytes},
                {"scratchBytes", kernel.scratchBytes},
                {"dynamicStack", kernel.hasDynamicStack},
                {"vgprSpills", kernel.vgprSpills},
                {"sgprSpills", kernel.sgprSpills},
                {"occupancy", describeOccupancy(kernel.occupancy)}};
}

Object describeCodeObject(const gpu::CodeObject &object) {
  return Object{{"gpu", orNull(object.gpuId)},
                {"codeObjectVersion", object.version},
                {"kernels", arrayOf(object.kernels, describeKernel)}};
}

Object describe(const GpuSummary &summary) {
  return Object{{"kind", summary.isBundle ? "bundle" : "code object"},
                {"gpus", arrayOf(summary.codeObjects, describeCodeObject)}};
}

Object describe(const ImageSummary &image) {
  auto ifFirmware = [&](uint64_t size) { return image.isFirmware ? Value(size) : nullptr; };
  return Object{{"kind", image.kind},
                {"target", orNull(image.target ? image.target->triple : "")},
                {"architecture", image.machine.architecture},
                {"byteOrder", image.isBigEndian ? "big" : "little"},
                {"cpu", orNull(image.machine.cpu)},
                {"fpu", orNull(image.machine.fpu)},
                {"extensions", Array(image.machine.extensions)},
                {"floatAbi", orNull(image.machine.floatAbi)},
                {"abi", image.machine.abi},
                {"loader", orNull(image.loader)},
                {"soname", orNull(image.linking.ownName)},
                {"libraries", arrayOf(image.linking.libraries, orNull)},
                {"oldestGlibc", orNull(image.linking.glibcVersion)},
                {"sizes", Object{{"text", image.sizes.text},
                                 {"data", image.sizes.data},
                                 {"bss", image.sizes.bss},
                                 {"flash", ifFirmware(image.sizes.flash)},
                                 {"ram", ifFirmware(image.sizes.ram)}}}};
}

} // namespace

Object toJson(const Inspection &inspection) {
  return std::visit([](const auto &summary) { return describe(summary); }, inspection);
}

} // namespace ferry
