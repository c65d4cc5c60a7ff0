#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

namespace explorer {

// A fault of the program, never of its input. The front ends report it and show no result.
class BrokenInvariant : public std::logic_error {
 public:
  BrokenInvariant(const char* condition, const char* file, int line)
      : std::logic_error(std::string(condition) + " (" + file + ':' + std::to_string(line) + ')') {}
};

// Checked in every build, so that the tests run what users run. Keep it out of the hot kernels.
#define EXPLORER_ASSERT(condition) \
  ((condition) ? void() : throw ::explorer::BrokenInvariant(#condition, __FILE__, __LINE__))

// Takes off rounding, and no more: a value further than `slack` outside the range is a fault.
inline double within_rounding(double value, double low, double high, double slack = 1e-6) {
  EXPLORER_ASSERT(value >= low - slack && value <= high + slack);
  return std::clamp(value, low, high);
}

}  // namespace explorer
