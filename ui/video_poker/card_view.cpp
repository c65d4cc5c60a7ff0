#include "ui/video_poker/card_view.hpp"

#include <QLayout>

#include "ui/video_poker/card_sheet.hpp"
#include "ui/video_poker/tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

CardView::CardView(VideoPokerModel& model, QLayout* paper_actions)
    : model_(model),
      payout_(Answer::figure("card-payout", tr("Where several holds fit one line this assumes the "
                                               "worst, so the card pays at least this."))),
      perfect_(
          Answer::figure("perfect-payout", tr("With every hold the best for the strategy value."))),
      length_(Answer::figure("card-length", PokerSheet::key())),
      lines_(new TableView("poker-card", tr("Strategy card"))),
      exceptions_(new TableView("card-exceptions", tr("Costliest exceptions"))) {
  lines_->stretch_column(2);
  Panel* lines = (new Panel(column_of({{lines_, 1}, new Note(Tone::quiet, {}, PokerSheet::key())},
                                      tokens::kTight)))
                     ->titled(lines_->accessibleName(), {paper_actions});
  lines->set_hint(tr("click a line to open its example"));
  Panel* exceptions = (new Panel(exceptions_))->titled(exceptions_->accessibleName());
  arrange({{payout_, 1}, {perfect_, 1}, {length_, 1}}, column_of({{lines, 70}, {exceptions, 30}}));
  follow(model.card, {payout_, perfect_, length_, lines, exceptions},
         [this] { return PokerWords::play(shown_->request); });

  connect(lines_, &TableView::opened, this, [this](int row) {
    auto section = shown_->value.sections.begin();
    for (; row >= std::ssize(section->lines); ++section)
      row -= static_cast<int>(section->lines.size());
    deal(section->lines[row].example);
  });
  connect(exceptions_, &TableView::opened, this,
          [this](int row) { deal(shown_->value.exceptions[row].example); });
}

void CardView::deal(const FiveCards& cards) {
  model_.deal(cards);
  emit hand_dealt();
}

void CardView::refresh() {
  shown_ = model_.card.answer();
  if (!shown_) {
    show_need_of(model_.card, tr("The holds are being put in order, and the card is then played on "
                                 "every deal to find its exact payout."));
    return;
  }
  const auto& [play, card] = *shown_;
  lines_->set_table(PokerTables::card(card));
  exceptions_->set_table(PokerTables::card_exceptions(card));
  payout_->say(tr("Your payout with this card"), percent(play.payout(card.play), 4),
               tr("at a meter of %1").arg(short_number(play.royal())), play.payout(card.play));
  perfect_->say(tr("With perfect play"), percent(play.payout(play.chosen()), 4),
                tr("for a strategy value of %1").arg(short_number(play.strategy_royal)),
                play.payout(play.chosen()));
  length_->say(tr("Lines to learn"), QString::number(lines_->table().rows.size()),
               tr("hold the first that fits"));
}

}  // namespace explorer::ui
