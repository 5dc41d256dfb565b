#pragma once

#include "code-object.h"
#include "semantics.h"

#include <memory>
#include <set>

namespace gpusim {

/// The text of each instruction that ran.
using Trace = std::set<std::string>;

/// Runs the instructions of a loaded code object, decoding each when a wave first reaches it.
class Program {
public:
  explicit Program(const CodeObject &codeObject);

  const Gpu &gpu() const { return *codeObject.gpu; }

  /// Runs until the wave ends or waits at a barrier.
  void run(Wave &wave);
  /// What has run since the last call.
  Trace takeTrace();

private:
  struct Decoded {
    std::string text;
    size_t size;
    Action action;
    bool hasRun = false;
  };
  Decoded &decode(uint64_t address);

  const CodeObject &codeObject;
  std::unique_ptr<void, void (*)(void *)> disassembler;
  std::map<uint64_t, Decoded> decoded;
};

} // namespace gpusim
