#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

class QLayout;

namespace explorer::ui {

// A strategy that a person can follow and change, and what it gives up.
class CardView : public View {
  Q_OBJECT

 public:
  CardView(VideoPokerModel& model, QLayout* paper_actions);

 signals:
  void hand_dealt();

 protected:
  void refresh() override;

 private:
  using Place = PokerCardModel::Place;

  Panel* make_lines(QLayout* paper_actions);
  Place place_of(int row) const;
  void move_marked(int steps);
  void deal(const video_poker::FiveCards& cards);
  void show_lengths();
  void show_mark();

  VideoPokerModel& model_;
  PokerCardModel& card_;
  std::shared_ptr<const Task<PokerCardModel::Request, video_poker::StrategyCard>::Answer> shown_;
  std::optional<Place> marked_;
  Answer* payout_;
  Answer* perfect_;
  Answer* length_;
  Choice* lengths_ = nullptr;
  TableView* lines_;
  TableView* exceptions_;
  TableView* swaps_;
  Note* climb_words_;
  Panel* lines_panel_ = nullptr;
  Panel* climb_ = nullptr;
  QWidget* up_ = nullptr;
  QWidget* down_ = nullptr;
  QWidget* remove_ = nullptr;
  QWidget* reset_ = nullptr;
};

}  // namespace explorer::ui
