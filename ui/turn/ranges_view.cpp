#include "ui/turn/ranges_view.hpp"

#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

RangesView::RangesView(TurnModel& model)
    : model_(model),
      equity_(Answer::figure("range-equity", TurnWords::figure(Figure::range_equity).meaning)) {
  for (const Player player : kPlayers) {
    counts_[player] = Answer::figure(qt_text(to_string(player)) + "-count",
                                     tr("Each combo counts by its weight."));
    editors_[player] = new RangeEditor(model.range(player), model.library);
    follow(model.range(player).shown, {counts_[player]});
  }
  arrange({{counts_[kOop], 1}, {counts_[kIp], 1}, {equity_, 1}},
          row_of({{editors_[kOop], 1}, {editors_[kIp], 1}}));
  follow(model.equities, {equity_});
}

void RangesView::refresh() {
  const Seats& seats = model_.seats();
  for (const Player player : kPlayers) {
    const double combos = model_.range(player).range().combo_count();
    counts_[player]->say(tr("%1's combos").arg(qt_text(seats[player])), short_number(combos),
                         tr("%1 of all hands; %2 on this board")
                             .arg(percent(combos / Combo::kCount, 1),
                                  short_number(model_.range(player).range().combo_count(
                                      CardSet(model_.board.value())))),
                         combos);
    editors_[player]->refresh(qt_text(seats[player]));
  }
  const auto& answer = model_.equities.answer();
  const std::optional<double> equity =
      answer ? answer->value.mean()[Measure::equity] : std::nullopt;
  const QString whose = tr("%1's equity vs range").arg(qt_text(seats[kOop]));
  if (equity) {
    equity_->say(whose, percent(*equity, 2),
                 tr("mean of the turns of %1").arg(cards_text(answer->value.flop.cards())), equity);
  } else {
    equity_->wait(whose, tr("No hands"));
  }
}

}  // namespace explorer::ui
