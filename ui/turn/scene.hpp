#pragma once

#include "core/holdem/turn_table.hpp"
#include "ui/common/page.hpp"

namespace explorer::ui {

// One flop's turn cards. The table has no rows until something gives it measures.
struct TurnScene {
  holdem::TurnTable table;
  holdem::FactorRules rules;

  holdem::FactorSet factors(Card turn) const { return classify(table.flop, turn, rules); }
};

class TurnView : public SceneView<TurnScene> {
  Q_OBJECT

 signals:
  void card_picked(explorer::Card turn);
};

}  // namespace explorer::ui
