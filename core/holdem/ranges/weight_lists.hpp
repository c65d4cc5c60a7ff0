#pragma once

// Ranges that solvers write as lists of numbers. The text is folded to ASCII widths.

#include "core/holdem/range.hpp"

namespace explorer::holdem {

// PioSOLVER's 1,326 weights, in the order of Combo::index.
bool is_pio_weights(std::string_view text);
Result<Range> parse_pio_weights(std::string_view text);

// MonkerSolver's .rng: a hand on one line, and "weight;EV" on the next.
bool is_monker_range(std::string_view text);
Result<Range> parse_monker_range(std::string_view text);

}  // namespace explorer::holdem
