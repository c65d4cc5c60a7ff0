#pragma once

#include <variant>

#include "core/holdem/turns/card_rule.hpp"

namespace explorer::holdem {

// A factor of the user's own.
struct OwnFactor {
  static constexpr int kMost = 50;
  static constexpr int kMostNameCharacters = 40;

  std::string name;
  CardRule rule;
  bool is_term = true;  // Of a regression.

  // For a sentence that must stand alone: its rule, unless the user has named it.
  const std::string& title() const;
  bool operator==(const OwnFactor&) const = default;
};

using OwnFactors = std::vector<OwnFactor>;

std::string unused_factor_name(const OwnFactors& factors);  // "F1", "F2" and so on.

// The name as it is kept, if one more factor may have it.
Result<std::string> parse_factor_name(std::string_view text, const OwnFactors& others);
Result<void> add_factor(OwnFactors& factors, std::string_view name, std::string_view rule);

using AnyFactor = std::variant<Factor, OwnFactor>;

std::vector<AnyFactor> all_factors(const OwnFactors& own);  // The twelve come first.
std::string factor_name(const AnyFactor& factor);
TurnSet turns_with(const AnyFactor& factor, const ClassifiedTurns& turns);

}  // namespace explorer::holdem
