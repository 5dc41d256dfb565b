#include "backends/binutils/options.h"

#include "llvm/Option/Option.h"

namespace ferry {
namespace {

using namespace llvm::opt;

namespace objcopy {
#define FERRY_OPTIONS "llvm-objcopy/ObjcopyOpts.inc"
#include "backends/binutils/options.inc"
} // namespace objcopy

namespace objdump {
#define FERRY_OPTIONS "llvm-objdump/ObjdumpOpts.inc"
#include "backends/binutils/options.inc"
} // namespace objdump

namespace readelf {
#define FERRY_OPTIONS "llvm-readobj/Opts.inc"
#include "backends/binutils/options.inc"
} // namespace readelf

} // namespace

const OptTable &objcopyOptions() {
  static const objcopy::Table table;
  return table;
}

const OptTable &objdumpOptions() {
  static const objdump::Table table;
  return table;
}

const OptTable &readelfOptions() {
  static const readelf::Table table;
  return table;
}

} // namespace ferry
