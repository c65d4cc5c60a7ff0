#include "core/common/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer {
namespace {

Result<double> check_limits_of(double value, std::string_view as_typed, Limits limits) {
  if (std::isnan(value) || value < limits.low || value > limits.high) {
    return fail(Message("out-of-range", "%1 is outside the range from %2 to %3.")
                    .with(quote(as_typed), limits.low, limits.high));
  }
  if (limits.whole && value != std::floor(value)) {
    return fail(Message("not-whole", "%1 is not a whole number.").with(quote(as_typed)));
  }
  return value;
}

}  // namespace

std::optional<double> read_decimal(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* const last = std::to_address(text.end());
  const auto [end, problem] = std::from_chars(std::to_address(text.begin()), last, value);
  if (problem != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;  // Turns -0 into 0.
}

std::optional<std::string> remove_thousands(std::string_view text, char mark) {
  std::string plain;
  int digits = 0;
  bool in_fraction = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != mark) {
      plain += text[at];
      if (is_digit(text[at])) ++digits;
      if (text[at] == '.' || text[at] == ',') in_fraction = true;
      continue;
    }
    const std::string_view rest = text.substr(at + 1);
    const auto group = std::ranges::find_if_not(rest, is_digit) - rest.begin();
    if (in_fraction || digits < 1 || digits > 3 || group != 3 || plain == "0") return std::nullopt;
    digits = 0;
  }
  return plain;
}

Result<double> check_limits(double value, Limits limits) {
  return check_limits_of(value, format_number(value), limits);
}

Result<double> parse_number(std::string_view text, Limits limits) {
  const std::string folded = fold_width(text);
  const std::string_view typed = trim(folded);
  if (typed.empty()) return fail(Message("no-number", "A number is needed."));
  const auto value = read_decimal(remove_thousands(typed, ',').value_or(""));
  if (!value) return fail(Message("not-a-number", "%1 is not a number.").with(quote(typed)));
  return check_limits_of(*value, typed, limits);
}

Result<std::optional<double>> parse_optional_number(std::string_view text, Limits limits) {
  if (trim(fold_width(text)).empty()) return std::nullopt;
  return parse_number(text, limits);
}

Result<int> parse_integer(std::string_view text, int low, int high) {
  EXPLORER_TRY(const double value, parse_number(text, {1.0 * low, 1.0 * high, true}));
  return static_cast<int>(value);
}

Result<std::vector<double>> parse_numbers(std::string_view text, Limits limits) {
  const std::string folded = fold_width(text);
  std::vector<double> values;
  for (const std::string_view piece : split(folded, ",; \t\r\n")) {
    EXPLORER_TRY(const double value, parse_number(piece, limits));
    values.push_back(value);
  }
  return values;
}

std::string format_number(double value) { return fmt::format("{:.15g}", value); }

std::string format_numbers(const std::vector<double>& values) {
  std::vector<std::string> pieces(values.size());
  std::ranges::transform(values, pieces.begin(), format_number);
  return join(pieces, ",");
}

}  // namespace explorer
