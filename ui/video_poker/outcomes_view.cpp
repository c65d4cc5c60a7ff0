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
      panel_((new Panel(table_))->titled(table_->accessibleName())),
      family_(new TableView("family", tr("Its family"))),
      family_panel_((new Panel(family_))->titled(family_->accessibleName())) {
  family_->stretch_column(0);
  family_panel_->set_hint(tr("the same deck and lines, with other pays: click one to open it"));
  table_->fit_rows(20, 70);
  arrange({{hits_, 1}, {royal_share_, 1}, {spread_, 1}},
          column_of({{panel_, 66}, {family_panel_, 34}}));
  follow(model.outcomes, {hits_, royal_share_, spread_, panel_},
         [this] { return PokerWords::play(model_.outcomes.answer()->request); });
  follow(model.family, {family_panel_},
         [this] { return PokerWords::play(model_.outcomes.answer()->request); });
  connect(family_, &TableView::opened, this, [this](int row) {
    if (const auto* relatives = model_.family.current())
      model_.game.load(video_poker::Game(relatives->at(row).game));
  });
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
  table_->set_table(PokerTables::outcomes(play.game(), outcomes));
  const auto& family = model_.family.answer();
  const auto is_another = [&game = play.game()](const video_poker::Relative& other) {
    return pays_apart(game, other.game) > 0;
  };
  family_panel_->setVisible(family && std::ranges::any_of(family->value, is_another));
  if (family) family_->set_table(PokerTables::family(play, family->value));
}

}  // namespace explorer::ui
