// The flags of GNU objcopy that LLVM's lacks, as a run of LLVM's and an edit of its result.

#include "llvm/ObjCopy/ObjCopy.h"
#include "backends/binutils/gnu.h"
#include "backends/binutils/options.h"
#include "backends/binutils/wiring.h"
#include "backends/support/error.h"
#include "backends/support/output_files.h"
#include "llvm-objcopy/ObjcopyOptions.h"
#include "llvm/ObjCopy/ELF/ELFObjcopy.h"
#include "llvm/Object/ObjectFile.h"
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
  return objcopy::parseObjcopyOptions(pointersTo(arguments.words), warningIsError);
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

/// Takes flags whose values are numbers, and remembers a value that is none.
class NumberReader {
public:
  explicit NumberReader(ToolArguments &arguments) : arguments(arguments) {}

  std::optional<uint64_t> take(ToolArguments::Names names, uint64_t least = 0,
                               uint64_t most = UINT64_MAX) {
    std::optional<std::string> text = arguments.takeLastValue(names);
    if (!text)
      return std::nullopt;
    StringRef digits = *text;
    bool isNegative = !digits.consume_front("+") && digits.consume_front("-");
    uint64_t number = 0;
    bool isNumber = !digits.getAsInteger(0, number);
    number = isNegative ? -number : number;
    if (!isNumber || number < least || number > most)
      wrong = "'" + *text + "' is not a valid value for " + names.front().str();
    return number;
  }

  llvm::Error check() const { return wrong.empty() ? llvm::Error::success() : failure(wrong); }

private:
  ToolArguments &arguments;
  std::string wrong;
};

llvm::Expected<Wiring> takeWiring(ToolArguments &arguments) {
  uint64_t defaultInterleave = arguments.takeFlag({"--interleave"}) ? 4 : 1;
  NumberReader numbers(arguments);
  std::optional<uint64_t> first = numbers.take({"--byte", "-b"});
  Wiring wiring{.reversed = numbers.take({"--reverse-bytes"}, 1, UINT32_MAX).value_or(1),
                .interleave =
                    numbers.take({"--interleave", "-i"}, 1, UINT32_MAX).value_or(defaultInterleave),
                .first = first.value_or(0),
                .width = numbers.take({"--interleave-width"}, 1).value_or(1)};
  if (llvm::Error error = numbers.check())
    return error;
  if (wiring.interleave > 1 && !first)
    return failure("--interleave needs --byte");
  if (wiring.first >= wiring.interleave || wiring.width > wiring.interleave - wiring.first)
    return failure("--byte and --interleave-width must lie within --interleave");
  return wiring;
}

llvm::Expected<Placement> takePlacement(ToolArguments &arguments) {
  NumberReader numbers(arguments);
  Placement placement{.distance = numbers.take({"--change-addresses", "--adjust-vma"}),
                      .filler = numbers.take({"--gap-fill"}, 0, UINT8_MAX),
                      .end = numbers.take({"--pad-to"})};
  if (llvm::Error error = numbers.check())
    return error;
  // For GNU's, the one replaces the other in the sections that it names.
  if (placement.distance &&
      ToolArguments(arguments).takeLastValue(
          {"--change-section-address", "--adjust-section-vma", "--change-section-lma"}))
    return failure("--change-addresses cannot be combined with a change of sections' addresses");
  return placement;
}

/// What was asked for and LLVM's objcopy cannot do by itself.
struct ImageEdits {
  std::string format;
  Placement placement;
  Wiring wiring;
};

/// A raw image holds no addresses, so moving it changes only how far it is padded.
ToolArguments withRawPlacement(ToolArguments arguments, const Placement &placement) {
  if (placement.filler)
    arguments.append({"--gap-fill", std::to_string(*placement.filler)});
  uint64_t distance = placement.distance.value_or(0);
  bool isMovedPastEnd = static_cast<int64_t>(distance) > 0 && placement.end < distance;
  if (placement.end && !isMovedPastEnd)
    arguments.append({"--pad-to", std::to_string(*placement.end - distance)});
  return arguments;
}

llvm::Expected<std::string> rewiredImage(const ToolArguments &arguments, const ImageEdits &edits,
                                         const objcopy::CommonConfig &config) {
  bool isImage = config.InputFormat == objcopy::FileFormat::Binary ||
                 config.InputFormat == objcopy::FileFormat::IHex;
  // Any machine will do to hold the sections of an image.
  llvm::Expected<std::string> elf = convertObject(arguments, isImage ? "elf64-littleaarch64" : "");
  if (!elf)
    return elf.takeError();
  llvm::Expected<ImageLayout> image = readImageLayout({*elf, config.InputFilename});
  if (!image)
    return llvm::createFileError(config.InputFilename, image.takeError());
  return rewireImage(*image, edits.wiring, edits.placement, edits.format, config.OutputFilename);
}

llvm::Expected<std::string> editedImage(const ToolArguments &arguments, const ImageEdits &edits,
                                        const objcopy::CommonConfig &config) {
  if (edits.wiring != Wiring())
    return rewiredImage(arguments, edits, config);
  if (edits.format == "binary")
    return convertObject(withRawPlacement(arguments, edits.placement), "binary");
  if (edits.placement == Placement())
    return convertObject(arguments, edits.format);
  llvm::Expected<std::string> hex = convertObject(arguments, "ihex");
  if (!hex)
    return hex.takeError();
  return placeImage(*llvm::MemoryBuffer::getMemBuffer(*hex, config.InputFilename), edits.placement,
                    edits.format, config.OutputFilename);
}

llvm::Error writeEditedImage(const ToolArguments &arguments, const ImageEdits &edits) {
  llvm::Expected<objcopy::DriverConfig> parsed = parse(arguments);
  if (!parsed)
    return parsed.takeError();
  const objcopy::CommonConfig &config = parsed->CopyConfigs.front().Common;
  auto permissions = llvm::FilePermissionsApplier::create(config.InputFilename);
  if (!permissions)
    return permissions.takeError();
  llvm::Expected<std::string> bytes = editedImage(arguments, edits, config);
  if (!bytes)
    return bytes.takeError();
  if (llvm::Error error = llvm::writeToOutput(config.OutputFilename, [&](llvm::raw_ostream &out) {
        out << *bytes;
        return llvm::Error::success();
      }))
    return error;
  return permissions->apply(config.OutputFilename, config.PreserveDates);
}

constexpr StringRef symbolListFlags[] = {"--globalize-symbols",      "--keep-global-symbols",
                                         "--keep-symbols",           "--localize-symbols",
                                         "--redefine-syms",          "--strip-symbols",
                                         "--strip-unneeded-symbols", "--weaken-symbols"};

/// The files that are read besides the one to copy.
std::vector<std::string> sideInputsOf(ToolArguments arguments) {
  std::vector<std::string> paths = arguments.takeValues(symbolListFlags);
  llvm::append_range(paths, arguments.takeValues({"--add-gnu-debuglink"}));
  for (StringRef value : arguments.takeValues({"--add-section", "--update-section"}))
    paths.push_back(value.split('=').second.str());
  return paths;
}

/// Only the copy may take the place of the original, which is how a file is edited.
llvm::Error protectInputs(const ToolArguments &arguments, std::vector<std::string> inputs) {
  llvm::Expected<objcopy::DriverConfig> parsed = parse(arguments);
  if (!parsed)
    return parsed.takeError();
  const objcopy::CommonConfig &config = parsed->CopyConfigs.front().Common;
  if (llvm::Error error = checkNoneIsInput({config.OutputFilename.str()}, inputs))
    return error;
  std::vector<std::string> sideOutputs{config.SplitDWO.str()};
  for (StringRef value : config.DumpSection)
    sideOutputs.push_back(value.split('=').second.str());
  inputs.push_back(config.InputFilename.str());
  return checkNoneIsInput(sideOutputs, inputs);
}

/// LLVM would take a byte order mark for the start of the first name, which then matches nothing.
llvm::Error cleanSymbolLists(ToolArguments &arguments) {
  for (StringRef flag : symbolListFlags)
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
  if (!format.empty())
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

llvm::Expected<ToolWork> extendObjcopy(ToolArguments &arguments, StringRef) {
  arguments.llvmOptions = &objcopyOptions();
  arguments.takeFlag({"--no-change-warnings", "--no-adjust-warnings"});
  std::vector<std::string> sideInputs = sideInputsOf(arguments);
  if (llvm::Error error = cleanSymbolLists(arguments))
    return error;
  std::string from = ToolArguments(arguments).takeLastValue({"--input-target"}).value_or("");
  // LLVM keeps load addresses in segments, which an image lacks, and would change nothing.
  if (isImageFormat(from))
    for (const std::string &change : arguments.takeValues({"--change-section-lma"}))
      arguments.append({"--change-section-address", change});

  ToolArguments rest = arguments;
  ImageEdits edits{rest.takeLastValue({"--output-target"}).value_or(from)};
  if (llvm::Error error = takePlacement(rest).moveInto(edits.placement))
    return error;
  if (llvm::Error error = takeWiring(rest).moveInto(edits.wiring))
    return error;

  bool isRewired = edits.wiring != Wiring();
  bool isPlaced = edits.placement != Placement();
  if (llvm::Error error = protectInputs(rest, sideInputs))
    return error;
  if (isRewired && !isImageFormat(edits.format))
    return failure("--reverse-bytes and --interleave need -O binary, ihex or srec");
  if (isPlaced && !isImageFormat(edits.format))
    return failure("--change-addresses, --gap-fill and --pad-to need -O binary, ihex or srec");
  if (!isRewired && !isPlaced && !machineThatLlvmLacks(edits.format))
    return ToolWork::Left;
  if (llvm::Error error = writeEditedImage(rest, edits))
    return error;
  return ToolWork::Done;
}

} // namespace ferry
