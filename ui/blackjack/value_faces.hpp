#pragma once

#include <random>

#include "core/blackjack/shoe.hpp"
#include "core/cards/card_set.hpp"
#include "ui/common/format.hpp"
#include "ui/design/playing_cards.hpp"

namespace explorer::ui {

// Suits mean nothing here, and only make the cards look like cards.
inline std::vector<Face> value_faces(std::span<const blackjack::Value> cards, int first_suit) {
  std::vector<Face> faces;
  for (const blackjack::Value card : cards)
    faces.push_back({qt_text(to_string(card)),
                     kSuits[(first_suit + 2 * faces.size() + faces.size() / 2) % kSuitCount]});
  return faces;
}

// As a table shows them, with jacks, queens and kings among the tens. `deal` varies them.
inline std::vector<Face> table_faces(std::span<const blackjack::Value> cards, int deal) {
  std::vector<Face> faces = value_faces(cards, deal);
  std::mt19937 random(deal);
  for (std::size_t place = 0; place < cards.size(); ++place) {
    if (cards[place] == blackjack::Value::ten)
      faces[place].rank = QStringLiteral("TJQK").at(random() % 4);
  }
  return faces;
}

}  // namespace explorer::ui
