#pragma once

#include <cmath>

namespace explorer {

// What a positive number's first digit counts: 1,000 for 4,321.
inline double first_place(double value) { return std::pow(10.0, std::floor(std::log10(value))); }

// Of a positive number: 4,300 for 4,321.
inline double with_two_digits(double value) {
  const double digit = first_place(value) / 10;
  return std::round(value / digit) * digit;
}

}  // namespace explorer
