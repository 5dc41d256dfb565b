#pragma once

#include <stdexcept>

namespace gpusim {

/// The code object did something wrong, or something that is not simulated. Either way the test
/// must fail.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

} // namespace gpusim
