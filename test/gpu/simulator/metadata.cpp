#include "code-object.h"
#include "fault.h"

#include <llvm/BinaryFormat/MsgPackDocument.h>

namespace gpusim {
namespace {

using llvm::msgpack::DocNode;

DocNode &required(DocNode &map, const char *key) {
  DocNode &value = map.getMap()[key];
  if (value.isEmpty())
    throw Fault(std::string("the metadata lacks ") + key);
  return value;
}

uint64_t optionalNumber(DocNode &map, const char *key, uint64_t absent) {
  const DocNode &value = map.getMap()[key];
  return value.isEmpty() ? absent : value.getUInt();
}

llvm::msgpack::ArrayDocNode &optionalList(DocNode &map, const char *key) {
  return map.getMap()[key].getArray(/*Convert=*/true);
}

Kernel parseKernel(DocNode &node) {
  Kernel kernel{.descriptorSymbol = required(node, ".symbol").getString().str(),
                .argumentsSize = required(node, ".kernarg_segment_size").getUInt(),
                .maxGroupSize = required(node, ".max_flat_workgroup_size").getUInt(),
                .needsUniformGroups = optionalNumber(node, ".uniform_work_group_size", 0) == 1};
  for (DocNode &argument : optionalList(node, ".args"))
    kernel.parameters.push_back({required(argument, ".value_kind").getString().str(),
                                 required(argument, ".offset").getUInt(),
                                 required(argument, ".size").getUInt(),
                                 optionalNumber(argument, ".pointee_align", 1)});
  return kernel;
}

} // namespace

void addMetadata(std::string_view note, Metadata &metadata) {
  llvm::msgpack::Document document;
  if (!document.readFromBlob(note, /*Multi=*/false))
    throw Fault("the metadata is not MessagePack");
  for (DocNode &kernel : required(document.getRoot(), "amdhsa.kernels").getArray()) {
    const std::string name = required(kernel, ".name").getString().str();
    if (!metadata.kernels.emplace(name, parseKernel(kernel)).second)
      throw Fault("the metadata lists " + name + " twice");
  }
  for (const DocNode &format : optionalList(document.getRoot(), "amdhsa.printf"))
    metadata.printfFormats.push_back(format.getString().str());
}

} // namespace gpusim
