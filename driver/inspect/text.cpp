#include "driver/inspect/inspect.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

using llvm::formatv;
using llvm::raw_ostream;
using llvm::StringRef;

/// Prints labelled lines, and leaves out those that have nothing to say.
class Table {
public:
  Table(raw_ostream &out, unsigned indent) : out(out), indent(indent) {}

  void row(StringRef label, const std::string &value) const {
    if (!value.empty())
      out.indent(indent) << formatv("{0,-11} {1}\n", label, printable(value));
  }

private:
  raw_ostream &out;
  unsigned indent;
};

std::string orElse(StringRef text, StringRef fallback) {
  return (text.empty() ? fallback : text).str();
}

std::string describeArgument(const gpu::KernelArgument &argument) {
  llvm::SmallVector<StringRef> words{argument.addressSpace, argument.type, argument.name};
  llvm::erase(words, "");
  std::string line =
      formatv("{0,3}: {1} bytes, {2}", argument.offset, argument.size, argument.kind);
  return words.empty() ? line : line + ", " + llvm::join(words, " ");
}

std::string describeOccupancy(const gpu::Occupancy &occupancy) {
  std::string text = formatv("{0} of {1} waves per SIMD", occupancy.waves, occupancy.mostWaves);
  if (!occupancy.limitedBy.empty())
    text += ", limited by " + llvm::join(occupancy.limitedBy, " and ");
  return text;
}

std::string describeGroup(const gpu::Kernel &kernel) {
  if (kernel.requiredGroupSize.empty())
    return formatv("up to {0} work-items", kernel.maxGroupSize);
  return formatv("{0:$[ x ]} work-items", llvm::iterator_range(kernel.requiredGroupSize));
}

void printKernel(const gpu::Kernel &kernel, raw_ostream &out) {
  out << "\n  kernel " << printable(kernel.name) << '\n';
  Table table(out, 4);
  if (std::string declaration = llvm::demangle(kernel.name); declaration != kernel.name)
    table.row("declared", declaration);
  table.row("arguments",
            formatv("{0} bytes, with those that the runtime adds", kernel.argumentBytes));
  for (const gpu::KernelArgument &argument : kernel.arguments)
    if (!argument.isHidden())
      table.row("", describeArgument(argument));
  table.row("group", formatv("{0}, in waves of {1}", describeGroup(kernel), kernel.waveSize));
  table.row("registers",
            formatv("{0} VGPRs, {1} AGPRs, {2} SGPRs", kernel.vgprs, kernel.agprs, kernel.sgprs));
  table.row("spills", formatv("{0} VGPRs, {1} SGPRs", kernel.vgprSpills, kernel.sgprSpills));
  table.row("LDS", formatv("{0} bytes", kernel.ldsBytes));
  table.row("scratch", formatv("{0} bytes per work-item{1}", kernel.scratchBytes,
                               kernel.hasDynamicStack ? ", and a stack of unknown size" : ""));
  table.row("occupancy", kernel.occupancy ? describeOccupancy(*kernel.occupancy) : "unknown");
}

void print(const GpuSummary &summary, raw_ostream &out) {
  llvm::ListSeparator blankLine("\n");
  for (const gpu::CodeObject &object : summary.codeObjects) {
    out << blankLine << printable(object.gpuId) << ": code object v" << object.version
        << (summary.isBundle ? " in a bundle" : "")
        << (object.kernels.empty() ? ", with no kernels\n" : "\n");
    for (const gpu::Kernel &kernel : object.kernels)
      printKernel(kernel, out);
  }
}

void print(const ImageSummary &image, raw_ostream &out) {
  const MachineNeeds &machine = image.machine;
  Table table(out, 0);
  table.row("kind", formatv("{0}, {1}, {2}-endian", image.kind, machine.architecture,
                            image.isBigEndian ? "big" : "little"));
  table.row("target", image.target ? image.target->triple.str() : "none of ferry's");
  table.row("CPU", orElse(machine.cpu, "not recorded"));
  table.row("FPU", orElse(machine.fpu, "not recorded"));
  table.row("extensions", llvm::join(machine.extensions, " "));
  table.row("ABI",
            machine.abi + (machine.floatAbi.empty() ? "" : ", " + machine.floatAbi + " float"));
  table.row("name", image.linking.ownName.str());
  table.row("loader", image.loader.str());
  table.row("libraries", llvm::join(image.linking.libraries, " "));
  if (!image.linking.glibcVersion.empty())
    table.row("glibc", image.linking.glibcVersion + " or later");
  table.row("sizes", formatv("text {0}, data {1}, bss {2}", image.sizes.text, image.sizes.data,
                             image.sizes.bss));
  if (image.isFirmware) {
    table.row("flash", formatv("{0} bytes", image.sizes.flash));
    table.row("RAM", formatv("{0} bytes", image.sizes.ram));
  }
}

} // namespace

std::string printable(StringRef text) {
  std::string result = llvm::json::fixUTF8(text);
  std::ranges::replace_if(result, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
  return result;
}

void printInspection(const Inspection &inspection, raw_ostream &out) {
  std::visit([&](const auto &summary) { print(summary, out); }, inspection);
}

} // namespace ferry
