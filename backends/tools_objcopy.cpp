// GNU objcopy's edits of a memory image, each as a further run of LLVM's objcopy on the result of
// the last. Intel hex carries the image between runs, since it keeps addresses and gaps.

#include "backends/error.h"
#include "backends/tools_gnu.h"
#include "llvm-objcopy/ObjcopyOptions.h"
#include "llvm/ObjCopy/ELF/ELFObjcopy.h"
#include "llvm/ObjCopy/ObjCopy.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace objcopy = llvm::objcopy;

std::optional<objcopy::MachineInfo> machineThatLlvmLacks(StringRef format) {
  if (format == "elf32-bigarm")
    return objcopy::MachineInfo(llvm::ELF::EM_ARM, /*Is64=*/false, /*IsLittle=*/false);
  if (format == "elf64-bigaarch64")
    return objcopy::MachineInfo(llvm::ELF::EM_AARCH64, /*Is64=*/true, /*IsLittle=*/false);
  return std::nullopt;
}

llvm::Error warningIsError(llvm::Error warning) {
  return warning;
}

/// The result points into `arguments`.
llvm::Expected<objcopy::DriverConfig> parse(const ToolArguments &arguments) {
  return objcopy::parseObjcopyOptions(arguments.pointers(), warningIsError);
}

llvm::Error convert(const objcopy::ConfigManager &config, llvm::MemoryBuffer &input,
                    llvm::raw_ostream &out) {
  if (!config.Common.SplitDWO.empty())
    return failure("--split-dwo needs a run of its own");
  if (config.Common.InputFormat == objcopy::FileFormat::Binary)
    return objcopy::elf::executeObjcopyOnRawBinary(config.Common, config.ELF, input, out);
  if (config.Common.InputFormat == objcopy::FileFormat::IHex)
    return objcopy::elf::executeObjcopyOnIHex(config.Common, config.ELF, input, out);
  auto object = llvm::object::ObjectFile::createObjectFile(input);
  if (!object)
    return llvm::createFileError(config.Common.InputFilename, object.takeError());
  return objcopy::executeObjcopyOnBinary(config, **object, out);
}

/// Replaces `image`, the arguments that describe an image, with ones that read it from `format`.
llvm::Error passThrough(StringRef format, ToolArguments &image, const std::string &output) {
  llvm::Expected<std::string> bytes = convertObject(image, format);
  if (!bytes)
    return bytes.takeError();
  llvm::Expected<std::string> file = fileInMemory(*bytes);
  if (!file)
    return file.takeError();
  image.words = {"-I", format.str(), *file, output};
  return llvm::Error::success();
}

llvm::Error moveImage(ToolArguments &image, const std::string &distance,
                      const std::string &output) {
  if (llvm::Error error = passThrough("ihex", image, output))
    return error;
  // LLVM calls the pieces of a hex file .sec1, .sec2 and so on.
  image.append({"--change-section-address=.sec*" +
                    (distance.starts_with('-') ? "" : std::string("+")) + distance,
                "--change-start=" + distance});
  return llvm::Error::success();
}

/// LLVM fills only a raw image, which then needs its addresses back.
llvm::Error fillImage(ToolArguments &image, const ToolArguments &filling,
                      const std::string &output) {
  if (llvm::Error error = passThrough("ihex", image, output))
    return error;
  llvm::Expected<std::string> bytes = convertObject(image, "elf64-littleaarch64");
  if (!bytes)
    return bytes.takeError();
  auto elf = llvm::cantFail(llvm::object::ObjectFile::createELFObjectFile({*bytes, ""}));
  std::optional<uint64_t> lowest;
  for (llvm::object::SectionRef section : elf->sections())
    if (section.isData())
      lowest = std::min(lowest.value_or(UINT64_MAX), section.getAddress());

  image.append(filling.words);
  if (llvm::Error error = passThrough("binary", image, output))
    return error;
  image.append({"--change-section-address=.data=" + std::to_string(lowest.value_or(0)),
                "--set-start=" + std::to_string(llvm::cantFail(elf->getStartAddress()))});
  return llvm::Error::success();
}

/// How a raw image is spread over memory chips.
struct Wiring {
  size_t reversed = 1;   ///< The bytes of each group of this size change places.
  size_t interleave = 1; ///< Of each group of this size, `width` bytes from `first` on are kept.
  size_t first = 0;
  size_t width = 1;

  bool operator==(const Wiring &) const = default;
};

llvm::Expected<Wiring> takeWiring(ToolArguments &arguments) {
  Wiring wiring;
  if (arguments.takeFlag({"--interleave"}))
    wiring.interleave = 4;
  std::string wrong;
  auto takeNumber = [&](size_t &number, ToolArguments::Names names, size_t least) {
    std::optional<std::string> text = arguments.takeLastValue(names);
    if (text && (StringRef(*text).getAsInteger(0, number) || number < least))
      wrong = "'" + *text + "' is not a valid value for " + names.front().str();
    return text.has_value();
  };
  takeNumber(wiring.reversed, {"--reverse-bytes"}, 1);
  takeNumber(wiring.interleave, {"--interleave", "-i"}, 1);
  takeNumber(wiring.width, {"--interleave-width"}, 1);
  bool hasFirst = takeNumber(wiring.first, {"--byte", "-b"}, 0);
  if (!wrong.empty())
    return failure(wrong);
  if (wiring.interleave > 1 && !hasFirst)
    return failure("--interleave needs --byte");
  if (wiring.first >= wiring.interleave || wiring.width > wiring.interleave - wiring.first)
    return failure("--byte and --interleave-width must lie within --interleave");
  return wiring;
}

llvm::Error rewire(std::string &bytes, const Wiring &wiring) {
  if (bytes.size() % wiring.reversed != 0)
    return failure("--reverse-bytes needs an image whose size is a multiple of " +
                   llvm::Twine(wiring.reversed) + ", and this one has " +
                   llvm::Twine(bytes.size()) + " bytes");
  for (size_t group = 0; group < bytes.size(); group += wiring.reversed)
    std::reverse(&bytes[group], &bytes[group + wiring.reversed]);
  std::string kept;
  for (StringRef rest = bytes; !rest.empty(); rest = rest.substr(wiring.interleave))
    kept += rest.substr(wiring.first, wiring.width);
  bytes = std::move(kept);
  return llvm::Error::success();
}

/// What was asked for and LLVM's objcopy cannot do in one run.
struct ImageEdits {
  std::string format;
  std::optional<std::string> distance;
  ToolArguments filling;
  Wiring wiring;
};

llvm::Error writeEditedImage(const ToolArguments &arguments, const ImageEdits &edits) {
  llvm::Expected<objcopy::DriverConfig> parsed = parse(arguments);
  if (!parsed)
    return parsed.takeError();
  const objcopy::CommonConfig &config = parsed->CopyConfigs.front().Common;
  std::string output = config.OutputFilename.str();
  auto permissions = llvm::FilePermissionsApplier::create(config.InputFilename);
  if (!permissions)
    return permissions.takeError();

  ToolArguments image = arguments;
  if (edits.distance)
    if (llvm::Error error = moveImage(image, *edits.distance, output))
      return error;
  if (edits.format == "binary")
    image.append(edits.filling.words);
  else if (!edits.filling.words.empty())
    if (llvm::Error error = fillImage(image, edits.filling, output))
      return error;
  llvm::Expected<std::string> bytes = convertObject(image, edits.format);
  if (!bytes)
    return bytes.takeError();
  if (llvm::Error error = rewire(*bytes, edits.wiring))
    return error;
  if (llvm::Error error = llvm::writeToOutput(output, [&](llvm::raw_ostream &out) {
        out << *bytes;
        return llvm::Error::success();
      }))
    return error;
  return permissions->apply(output, config.PreserveDates);
}

/// LLVM would take a byte order mark for the start of the first name, which then matches nothing.
llvm::Error cleanSymbolLists(ToolArguments &arguments) {
  for (StringRef flag :
       {"--globalize-symbols", "--keep-global-symbols", "--keep-symbols", "--localize-symbols",
        "--redefine-syms", "--strip-symbols", "--strip-unneeded-symbols", "--weaken-symbols"})
    for (std::string &path : arguments.takeValues({flag})) {
      auto file = llvm::MemoryBuffer::getFile(path);
      if (!file)
        return llvm::createFileError(path, file.getError());
      StringRef names = (*file)->getBuffer();
      if (names.consume_front("\xEF\xBB\xBF") || !llvm::sys::fs::is_regular_file(path))
        if (llvm::Error error = fileInMemory(names).moveInto(path))
          return error;
      arguments.append({flag.str(), path});
    }
  return llvm::Error::success();
}

bool isImageFormat(StringRef format) {
  return format == "binary" || format == "ihex" || format == "srec";
}

} // namespace

llvm::Expected<std::string> convertObject(ToolArguments arguments, StringRef format) {
  std::optional<objcopy::MachineInfo> machine = machineThatLlvmLacks(format);
  arguments.append({"-O", machine ? "elf32-littlearm" : format.str()});
  llvm::Expected<objcopy::DriverConfig> parsed = parse(arguments);
  if (!parsed)
    return parsed.takeError();
  objcopy::ConfigManager &config = parsed->CopyConfigs.front();
  config.Common.ErrorCallback = warningIsError;
  if (machine)
    config.Common.OutputArch = machine;
  auto input = llvm::MemoryBuffer::getFileOrSTDIN(config.Common.InputFilename);
  if (!input)
    return llvm::createFileError(config.Common.InputFilename, input.getError());
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  if (llvm::Error error = convert(config, **input, out))
    return error;
  return bytes;
}

llvm::Expected<ToolWork> extendObjcopy(ToolArguments &arguments) {
  arguments.takeFlag({"--no-change-warnings", "--no-adjust-warnings"});
  if (llvm::Error error = cleanSymbolLists(arguments))
    return error;
  std::string from = ToolArguments(arguments).takeLastValue({"-I", "--input-target"}).value_or("");
  // LLVM keeps load addresses in segments, which an image lacks, and would change nothing.
  if (isImageFormat(from))
    for (const std::string &change : arguments.takeValues({"--change-section-lma"}))
      arguments.append({"--change-section-address", change});

  ToolArguments rest = arguments;
  ImageEdits edits{rest.takeLastValue({"-O", "--output-target"}).value_or(from),
                   rest.takeLastValue({"--change-addresses", "--adjust-vma"})};
  for (StringRef flag : {"--gap-fill", "--pad-to"})
    if (std::optional<std::string> value = rest.takeLastValue({flag}))
      edits.filling.append({flag.str(), *value});
  if (llvm::Error error = takeWiring(rest).moveInto(edits.wiring))
    return error;

  bool isRewired = edits.wiring != Wiring();
  bool isFilled = !edits.filling.words.empty();
  if (isRewired && edits.format != "binary")
    return failure("--reverse-bytes and --interleave need -O binary");
  if ((edits.distance || isFilled) && !isImageFormat(edits.format))
    return failure("--change-addresses, --gap-fill and --pad-to need -O binary, ihex or srec");
  if (!isRewired && !edits.distance && !isFilled && !machineThatLlvmLacks(edits.format))
    return ToolWork::Left;
  if (llvm::Error error = writeEditedImage(rest, edits))
    return error;
  return ToolWork::Done;
}

} // namespace ferry
