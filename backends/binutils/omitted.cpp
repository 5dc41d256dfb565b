// Stands in for the parts of LLVM's tools that ferry leaves out: the dumpers of object formats that
// no target uses, which are half of the tools' build time, and the client that downloads debug
// information, which needs curl.

#include "llvm-objdump/COFFDump.h"
#include "llvm-objdump/MachODump.h"
#include "llvm-objdump/WasmDump.h"
#include "llvm-objdump/XCOFFDump.h"
#include "llvm-objdump/llvm-objdump.h"
#include "llvm-readobj/ObjDumper.h"
#include "llvm-readobj/WindowsResourceDumper.h"
#include "llvm/Debuginfod/BuildIDFetcher.h"
#include "llvm/Debuginfod/Debuginfod.h"
#include "llvm/Debuginfod/HTTPClient.h"
#include "llvm/Support/WithColor.h"

namespace {

[[noreturn]] void refuseFormat() {
  llvm::WithColor::error(llvm::errs(), "ferry") << "this tool reads ELF files only\n";
  std::exit(1);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): LLVM's names.
// clang-format off
namespace llvm {

using namespace object;

bool canUseDebuginfod() { return false; }
void HTTPClient::initialize() {}
std::optional<std::string> DebuginfodFetcher::fetch(BuildIDRef id) const { return BuildIDFetcher::fetch(id); }

// readelf
std::unique_ptr<ObjDumper> createCOFFDumper(const COFFObjectFile &, ScopedPrinter &) { refuseFormat(); }
std::unique_ptr<ObjDumper> createMachODumper(const MachOObjectFile &, ScopedPrinter &) { refuseFormat(); }
std::unique_ptr<ObjDumper> createWasmDumper(const WasmObjectFile &, ScopedPrinter &) { refuseFormat(); }
std::unique_ptr<ObjDumper> createXCOFFDumper(const XCOFFObjectFile &, ScopedPrinter &) { refuseFormat(); }
void dumpCOFFImportFile(const COFFImportFile *, ScopedPrinter &) { refuseFormat(); }
void dumpCodeViewMergedTypes(ScopedPrinter &, ArrayRef<ArrayRef<uint8_t>>, ArrayRef<ArrayRef<uint8_t>>) { refuseFormat(); }
Error WindowsRes::Dumper::printData() { refuseFormat(); }

namespace objdump {

using Text = SmallVectorImpl<char>;

std::unique_ptr<Dumper> createCOFFDumper(const COFFObjectFile &) { refuseFormat(); }
Error getCOFFRelocationValueString(const COFFObjectFile *, const RelocationRef &, Text &) { refuseFormat(); }
void printCOFFSymbolTable(const COFFImportFile &) { refuseFormat(); }
void printCOFFSymbolTable(const COFFObjectFile &) { refuseFormat(); }
void printCOFFUnwindInfo(const COFFObjectFile *) { refuseFormat(); }

std::unique_ptr<Dumper> createDXContainerDumper(const DXContainerObjectFile &) { refuseFormat(); }

bool Bind, ChainedFixups, DataInCode, DyldInfo, DylibId, DylibsUsed, ExportsTrie, FirstPrivateHeader,
    FullLeadingAddr, IndirectSymbols, InfoPlist, LazyBind, LeadingHeaders, LinkOptHints, ObjcMetaData,
    Rebase, Rpaths, SymbolicOperands, UniversalHeaders, Verbose, WeakBind;
std::string DisSymName;
FunctionStartsMode FunctionStartsType = FunctionStartsMode::None;
void parseMachOOptions(const opt::InputArgList &) {}
std::unique_ptr<Dumper> createMachODumper(const MachOObjectFile &) { refuseFormat(); }
const MachOObjectFile *getMachODSymObject(const MachOObjectFile *, StringRef, std::unique_ptr<Binary> &, std::unique_ptr<MemoryBuffer> &) { refuseFormat(); }
Error getMachORelocationValueString(const MachOObjectFile *, const RelocationRef &, Text &) { refuseFormat(); }
void parseInputMachO(MachOUniversalBinary *) { refuseFormat(); }
void parseInputMachO(StringRef) { refuseFormat(); }
void printBindTable(ObjectFile *) { refuseFormat(); }
void printExportsTrie(const ObjectFile *) { refuseFormat(); }
void printLazyBindTable(ObjectFile *) { refuseFormat(); }
void printMachOUnwindInfo(const MachOObjectFile *) { refuseFormat(); }
void printRebaseTable(ObjectFile *) { refuseFormat(); }
void printWeakBindTable(ObjectFile *) { refuseFormat(); }

std::unique_ptr<Dumper> createWasmDumper(const WasmObjectFile &) { refuseFormat(); }
Error getWasmRelocationValueString(const WasmObjectFile *, const RelocationRef &, Text &) { refuseFormat(); }

std::unique_ptr<Dumper> createXCOFFDumper(const XCOFFObjectFile &) { refuseFormat(); }
void dumpTracebackTable(ArrayRef<uint8_t>, uint64_t, formatted_raw_ostream &, uint64_t, const MCSubtargetInfo &, const XCOFFObjectFile *) { refuseFormat(); }
Error getXCOFFRelocationValueString(const XCOFFObjectFile &, const RelocationRef &, bool, Text &) { refuseFormat(); }
std::optional<SymbolRef> getXCOFFSymbolContainingSymbolRef(const XCOFFObjectFile &, const SymbolRef &) { refuseFormat(); }
std::optional<XCOFF::StorageMappingClass> getXCOFFSymbolCsectSMC(const XCOFFObjectFile &, const SymbolRef &) { refuseFormat(); }
std::string getXCOFFSymbolDescription(const SymbolInfoTy &, StringRef) { refuseFormat(); }
bool isLabel(const XCOFFObjectFile &, const SymbolRef &) { refuseFormat(); }

} // namespace objdump
} // namespace llvm
// clang-format on
// NOLINTEND(readability-identifier-naming)
