#include "selectors.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

namespace gputest {

void expectInstructions(const Trace &lines, const std::vector<std::string> &patterns) {
  std::string listing;
  for (const std::string &line : lines)
    listing.append(line).append("\n");
  for (const std::string &pattern : patterns)
    EXPECT_TRUE(llvm::Regex("^(" + pattern + ")", llvm::Regex::Newline).match(listing))
        << pattern << " is not among:\n"
        << listing;
}

} // namespace gputest
