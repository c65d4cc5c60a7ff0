#pragma once

#include <memory>

#include "ui/blackjack/tables.hpp"
#include "ui/common/page.hpp"

namespace explorer::ui {

class BarChart;
class Note;
class TableView;

struct SolvedTable {
  blackjack::Analysis analysis;
  StrategyGrid grid;
  FlippedCells flipped;
};

struct PlayScene {
  std::shared_ptr<const SolvedTable> table;
  blackjack::Value upcard = blackjack::Value::ace;
  std::optional<blackjack::Hand> hand;  // Explained in place of the selected row.
};

// The grid for one upcard, the strategy card, and the reasons behind the selected cell.
class PlayView : public SceneView<PlayScene> {
  Q_OBJECT

 public:
  PlayView();

 signals:
  void upcard_picked(blackjack::Value upcard);
  void row_picked();

 protected:
  void refresh(const PlayScene& scene) override;

 private:
  void pick(int row, std::optional<blackjack::Value> upcard);
  void show_dealer(const PlayScene& scene);
  void explain(const PlayScene& scene);

  blackjack::Row row_{blackjack::Row::Kind::soft, 16};
  bool doubled_ = false;  // Whether the next cards shown are those of a double.
  TableView* grid_;
  TableView* card_;
  BarChart* dealer_;
  Note* dealer_title_;
  Note* title_;
  TableView* actions_;
  Note* standing_;
  Note* drawing_;
  TableView* draws_;
  Note* exceptions_;
};

}  // namespace explorer::ui
