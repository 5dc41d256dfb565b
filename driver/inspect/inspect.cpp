// `ferry inspect`.

#include "driver/inspect/inspect.h"

#include "backends/support/error.h"
#include "driver/json_output.h"
#include "driver/options.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

constexpr Option options[] = {{"json", nullptr, "print every detail, as JSON"}};

} // namespace

llvm::Expected<int> inspectFile(const Call &call) {
  llvm::Expected<ParsedOptions> parsed = parseOptions(call, options);
  if (!parsed)
    return parsed.takeError();
  if (parsed->wasHelp)
    return 0;
  if (parsed->operands.size() != 1)
    return failure("'ferry inspect' takes one file");

  const std::string &path = parsed->operands.front();
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!file)
    return failure("cannot read '" + path + "': " + file.getError().message());
  llvm::Expected<Inspection> inspection = inspect(**file);
  if (!inspection)
    return failure("cannot inspect '" + path +
                   "': " + printable(llvm::toString(inspection.takeError())));
  if (parsed->has("json"))
    printJson(toJson(*inspection));
  else
    printInspection(*inspection, llvm::outs());
  return 0;
}

} // namespace ferry
