#pragma once

#include <string>
#include <vector>

namespace gputest {

/// The output of the compiler named by $FERRY, given sources and flags. Throws its diagnostics if
/// it fails. The same request is compiled only once.
const std::string &compile(const std::string &gpu, const std::vector<std::string> &arguments);

/// The same for the text of a C file, with no memory of earlier requests.
std::string compileText(const std::string &gpu, const std::string &source,
                        std::vector<std::string> flags);

} // namespace gputest
