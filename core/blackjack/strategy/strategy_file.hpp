#pragma once

// docs/file-formats.md describes the file.

#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::blackjack {

inline constexpr std::string_view kStrategyFormat = "strategy-explorer-blackjack-strategy";
inline constexpr std::size_t kMostStrategyBytes = 1'000'000;

Result<Strategy> parse_strategy(std::string_view text);  // UTF-8.
std::string write_strategy(const Strategy& strategy);

// Of index plays that take the surrender out of their cell, which is seldom meant.
std::vector<Message> doubts_about(const Strategy& strategy);

}  // namespace explorer::blackjack
