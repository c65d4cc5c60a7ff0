#pragma once

#include <optional>

#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// Combos taken together, each by how often it gets here, under the name of the first. There is
// none if no combo gets here.
std::optional<HandPlay> mean_play(const std::vector<HandPlay>& plays);

// The same for the acting player's combos of one class.
std::optional<HandPlay> class_play(const Position& position, HandClass hand);

// Accuracy is measured at the root, and says little of a decision that so few hands get to.
bool is_seldom_reached(const Position& position, const Spot& spot);

// What each move loses against the hand's best, in chips.
std::vector<double> mistake_costs(const HandPlay& play);

}  // namespace explorer::holdem
