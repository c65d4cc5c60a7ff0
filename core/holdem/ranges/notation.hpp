#pragma once

#include "core/holdem/range.hpp"

namespace explorer::holdem {

// Equilab follows a range with its colour groups, apart by this sign.
inline constexpr std::string_view kEquilabGroupMark = "°";

// Hands by name, with weights as "AKs:0.5", "[50]AKs[/50]" or "{50:AKs}". The text is folded to
// ASCII widths.
Result<RangeReading> parse_notation(std::string_view text);

// A number from 0 to `whole` with either decimal mark, or a percent, as a fraction. An error quotes
// the token.
Result<double> read_weight(std::string_view number, double whole, std::string_view token);

}  // namespace explorer::holdem
