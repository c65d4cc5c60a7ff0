#pragma once

#include "ui/models/text_input.hpp"
#include "ui/models/turn/turn_figures.hpp"

namespace explorer::ui {

// Which turn cards are listed, and what colours them.
class CardListing {
 public:
  struct Leading {
    bool operator==(const Leading&) const = default;
  };
  using Coloring = std::variant<Leading, Figure, holdem::Factor>;

  explicit CardListing(Inputs& inputs);

  std::vector<Card> listed(const TurnFigures& figures) const;

  ChoiceInput<Coloring> coloring;
  ChoiceInput<std::optional<holdem::Factor>> filter;
  Typed<std::string> search;
  ChoiceInput<std::optional<Figure>> by_factor;  // None for the leading one.
  ChoiceInput<bool> bets_by_card;
};

}  // namespace explorer::ui
