#pragma once

#include <string>

#include "jugada/report/document.hpp"

namespace jugada::report {

/// Returns the bytes of a PNG file, at most about 4,000 pixels a side. Its font has only the digits and ∞, and any
/// other character of a label is left blank.
std::string to_png(const Drawing& drawing);

}  // namespace jugada::report
