#include "backends/amdgpu/bundler.h"

#include "backends/amdgpu/bundle.h"
#include "backends/support/error.h"
#include "llvm/Support/FileOutputBuffer.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry::gpu {
namespace {

using llvm::Error;
using llvm::StringRef;

Error bundleFiles(Argv arguments) {
  if (arguments.size() < 2)
    return failure("-bundle takes an output file, and then GPU=FILE for each entry");
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> files;
  std::vector<BundleEntry> entries;
  for (StringRef argument : arguments.drop_front()) {
    auto [gpuId, path] = argument.split('=');
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file)
      return llvm::createFileError(path, file.getError());
    entries.push_back({gpuId, files.emplace_back(std::move(*file))->getBuffer()});
  }
  std::string bundle;
  llvm::raw_string_ostream out(bundle);
  writeBundle(entries, out);
  return writeFile(arguments.front(), bundle);
}

} // namespace

Error writeFile(StringRef path, StringRef contents) {
  auto buffer = llvm::FileOutputBuffer::create(path, contents.size());
  if (buffer)
    llvm::copy(contents, (*buffer)->getBufferStart());
  if (Error error = buffer ? (*buffer)->commit() : buffer.takeError())
    return failure("cannot write '" + path + "': " + llvm::toString(std::move(error)));
  return Error::success();
}

int runBundler(Argv argv) {
  Error error = bundleFiles(argv.drop_front(2));
  return error ? reportFailure(std::move(error)) : 0;
}

} // namespace ferry::gpu
