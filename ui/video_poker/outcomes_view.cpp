#include "ui/video_poker/outcomes_view.hpp"

#include <cmath>

#include "core/video_poker/exact/shares.hpp"
#include "ui/video_poker/tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

OutcomesView::OutcomesView(VideoPokerModel& model)
    : model_(model),
      hits_(Answer::figure("hit-chance", tr("The chance that a hand pays anything."))),
      royal_share_(Answer::figure(
          "royal-share",
          tr("What the royal adds to the payout. Between royals you get the rest."))),
      spread_(Answer::figure("spread", tr("The standard deviation of one hand's pay."))),
      table_(new TableView("outcomes", tr("Outcomes"))),
      panel_((new Panel(table_))->titled(table_->accessibleName())) {
  table_->fit_rows(22, 70);
  arrange({{hits_, 1}, {royal_share_, 1}, {spread_, 1}}, column_of({panel_}));
  follow(model.outcomes, {hits_, royal_share_, spread_, panel_},
         [this] { return PokerWords::play(model_.outcomes.answer()->request); });
}

void OutcomesView::refresh() {
  if (!model_.outcomes.answer()) {
    show_need_of(model_.outcomes);
    return;
  }
  const auto& [play, outcomes] = *model_.outcomes.answer();
  const double royal = outcomes.outcomes.front().return_part;
  hits_->say(tr("Your hands that pay"), percent(hit_chance(outcomes), 1), PokerWords::holds(play),
             hit_chance(outcomes));
  royal_share_->say(tr("Payout that comes from the royal"), percent(royal, 2),
                    tr("of %1 in all").arg(percent(outcomes.expected_return, 2)), royal);
  spread_->say(tr("One hand's standard deviation"), fixed(std::sqrt(outcomes.variance), 3),
               tr("bets: a variance of %1").arg(fixed(outcomes.variance, 3)),
               std::sqrt(outcomes.variance));
  panel_->set_hint(PokerWords::wheel_caveat(play.game()));
  table_->set_table(PokerTables::outcomes(outcomes));
}

}  // namespace explorer::ui
