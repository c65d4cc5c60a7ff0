#pragma once

#include <optional>

#include "core/holdem/range.hpp"

namespace explorer::holdem {

// What one word of a range stands for.
struct Hands {
  std::vector<Combo> combos;
  // Our plus sign raises the kicker, so T9s+ is T9s alone. Other tools go on to JTs and AKs.
  bool others_climb = false;
};

// "AK", "22+", "A5s-A2s", "T9s-65s", "AsKs", "8s8h+", "9d8d-6d5d" or "random".
std::optional<Hands> read_hands(std::string_view word);

}  // namespace explorer::holdem
