#pragma once

// The phrases that findings are made of.

#include "core/holdem/study/regression.hpp"

namespace explorer::holdem {

constexpr bool pairs_board(Factor factor) {
  return factor == Factor::top || factor == Factor::mid || factor == Factor::bot;
}

// "an overcard", and without the user's terms that lie within it.
Message card_words(const Regression& regression, const AnyFactor& factor);

// What a factor is measured against: these positions, or with none a card that is otherwise alike.
Message baseline_words(const Regression& regression, const std::vector<Factor>& baseline,
                       const AnyFactor& factor);

Message figure_words(const Subject& subject, Measure measure);  // "BB's EV"

enum class Sign : std::uint8_t { dropped, shown };
Message amount_words(const Subject& subject, Measure measure, double size, double margin,
                     Sign sign);

}  // namespace explorer::holdem
