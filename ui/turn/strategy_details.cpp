#include "ui/turn/strategy_details.hpp"

#include "core/holdem/solver/class_play.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/position_tables.hpp"

namespace explorer::ui {

using namespace holdem;

StrategyDetails::StrategyDetails(StrategyWalk& walk) : StrategyDetails(walk, column_of({}, 2)) {}

StrategyDetails::StrategyDetails(StrategyWalk& walk, QBoxLayout* body)
    : Panel(body),
      walk_(walk),
      kinds_(new TableView("strategy-kinds", tr("By kind of hand"))),
      hands_(new TableView("strategy-hands", tr("Equity and EV by hand"))),
      move_evs_(new TableView("strategy-move-evs", tr("EV of each move"))),
      worst_(new Note(Tone::plain, "worst-move")) {
  using enum StrategyWalk::Detail;
  body->addWidget(worst_);
  for (TableView* table : {kinds_, hands_, move_evs_}) body->addWidget(table, 1);
  kinds_->stretch_column(3);
  kinds_->fit_rows(18, 32);
  kinds_->export_as([this] { return PositionTables::kinds_in_numbers(*position_, seats_); });
  hands_->stretch_column(4);
  for (TableView* table : {hands_, move_evs_}) {
    table->fit_rows(22, 22);
    table->allow_sorting();
  }
  hands_->export_as([this] { return PositionTables::hands_in_numbers(*position_, listed_); });
  titled(
      choice_for(walk.detail, labels<StrategyWalk::Detail>({{kinds, kinds_->accessibleName()},
                                                            {hands, hands_->accessibleName()},
                                                            {move_evs, move_evs_->accessibleName()},
                                                            {costs, tr("Cost of each mistake")}}))
          ->as_title(tr("Show")));
}

void StrategyDetails::show_position(std::shared_ptr<const Position> shown, const Seats& seats) {
  using enum StrategyWalk::Detail;
  position_ = std::move(shown);
  seats_ = seats;
  const Position& position = *position_;
  const StrategyWalk::Detail detail = walk_.detail.value();
  const std::optional<HandClass>& picked = walk_.picked();
  // A hand that is not here leaves the whole range in the tables.
  const std::optional<HandPlay> play = picked ? class_play(position, *picked) : std::nullopt;
  listed_ = play ? picked : std::nullopt;
  const bool is_by_move = detail == move_evs || detail == costs;
  kinds_->setVisible(detail == kinds);
  hands_->setVisible(detail == hands);
  move_evs_->setVisible(is_by_move);
  if (detail == kinds) kinds_->set_table(PositionTables::kinds(position, seats));
  if (detail == hands) hands_->set_table(PositionTables::hands(position, listed_));
  if (is_by_move) {
    move_evs_->setAccessibleName(detail == costs ? tr("Cost of each mistake")
                                                 : tr("EV of each move"));
    move_evs_->set_table(PositionTables::move_evs(position, listed_, detail == costs));
  }
  const QString whose = qt_text(seats[actor_at(position)]);
  set_hint(detail == kinds ? QString() : tr("%1's, in chips").arg(whose));

  QString said;
  if (picked && detail != kinds) {
    const QString hand = qt_text(to_string(*picked));
    if (!play) {
      said = tr("%1 never has %2 here.").arg(whose, hand);
    } else if (is_by_move && position.moves.size() > 1) {
      const std::vector<double> lost = mistake_costs(*play);
      const auto worst = std::ranges::max_element(lost);
      said =
          tr("With %1, %2 costs the most: %3.")
              .arg(hand, MoveWords::name(position.actions[worst - lost.begin()]), fixed(*worst, 2));
    }
  }
  worst_->say(said);
}

}  // namespace explorer::ui
