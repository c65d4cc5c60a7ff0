#pragma once

#include "core/holdem/turns/own_factors.hpp"

namespace explorer::holdem {

// An empty field lets every flop through.
struct FlopFilter {
  std::optional<bool> paired;
  std::optional<int> suits;
  std::optional<bool> connected;  // Two hole cards can make a straight.
  std::optional<Rank> high_card;
  std::vector<CardRule> textures;  // A flop must have them all.

  bool keeps(const Flop& flop, bool wheel) const;
  std::optional<Message> words() const;  // "paired and two-tone"
  bool operator==(const FlopFilter&) const = default;
};

// Which flops are fitted, and on what.
struct Model {
  // `under` is the baseline, and `pair` is the sum of `top`, `mid` and `bot`.
  static constexpr FactorSet kUsualTerms{
      Factor::over, Factor::top,     Factor::top_mid,  Factor::mid,   Factor::mid_bot,
      Factor::bot,  Factor::connect, Factor::straight, Factor::flush, Factor::rag};

  FactorSet terms = kUsualTerms;
  FactorRules rules;
  FlopFilter filter;
  OwnFactors own;

  bool has_term(const AnyFactor& factor) const;
  // From a list such as "over,flush,my factor", or "none".
  Result<void> choose_terms(std::string_view list);
  bool operator==(const Model&) const = default;
};

}  // namespace explorer::holdem
