#pragma once

#include "ui/models/turn/own_factors_input.hpp"
#include "ui/models/turn/turn_figures.hpp"

namespace explorer::ui {

// Which turn cards are listed, and what colours them.
class CardListing {
 public:
  struct Leading {
    bool operator==(const Leading&) const = default;
  };
  // Whichever of the user's own factors is being edited.
  struct Own {
    bool operator==(const Own&) const = default;
  };
  struct All {
    bool operator==(const All&) const = default;
  };
  using Coloring = std::variant<Leading, Figure, holdem::Factor, Own>;
  using Filter = std::variant<All, holdem::Factor, Own>;

  CardListing(Inputs& inputs, OwnFactorsInput& own);

  // The factor that a colouring or a filter stands for, if any.
  template <typename Choice>
  std::optional<holdem::AnyFactor> factor_of(const Choice& choice) const {
    if (const auto* standard = std::get_if<holdem::Factor>(&choice)) return *standard;
    if (std::holds_alternative<Own>(choice) && own_.edited() != nullptr) return *own_.edited();
    return std::nullopt;
  }

  std::vector<Card> listed(const TurnFigures& figures) const;

  ChoiceInput<Coloring> coloring;
  ChoiceInput<Filter> filter;
  Typed<std::string> search;
  ChoiceInput<std::optional<Figure>> by_factor;  // None for the leading one.
  ChoiceInput<bool> bets_by_card;

 private:
  const OwnFactorsInput& own_;
};

}  // namespace explorer::ui
