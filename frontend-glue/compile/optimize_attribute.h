// GCC's `__attribute__((optimize(...)))` and `#pragma GCC optimize`, which Clang ignores.

#pragma once

#include <memory>

namespace clang {
class FrontendAction;
}

namespace ferry {

/// `action`, with both of them at work. It must be called before the preprocessor first runs.
std::unique_ptr<clang::FrontendAction>
withOptimizeAttribute(std::unique_ptr<clang::FrontendAction> action);

} // namespace ferry
