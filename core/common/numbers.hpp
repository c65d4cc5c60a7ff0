#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/result.hpp"

namespace explorer {

// The values that a field takes, both ends included.
struct Limits {
  double low = 0;
  double high = 0;
  bool whole = false;
};

Result<double> check_limits(double value, Limits limits);

// A number as people type it: full-width digits and thousands commas are fine.
Result<double> parse_number(std::string_view text, Limits limits);
Result<std::optional<double>> parse_optional_number(std::string_view text,
                                                    Limits limits);  // Or blank.
Result<int> parse_integer(std::string_view text, int low, int high);

// Numbers apart by commas or spaces, so without thousands commas.
Result<std::vector<double>> parse_numbers(std::string_view text, Limits limits);

// A finite number in plain ASCII with a decimal point, and nothing else.
std::optional<double> read_decimal(std::string_view text);

// "1,234,567.8" without its marks; nothing if they do not part the digits in threes.
std::optional<std::string> remove_thousands(std::string_view text, char mark);

// Up to fifteen significant digits, with no trailing zeros.
std::string format_number(double value);
std::string format_numbers(const std::vector<double>& values);

}  // namespace explorer
