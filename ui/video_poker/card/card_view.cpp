#include "ui/video_poker/card/card_view.hpp"

#include <QLayout>

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/card/card_sheet.hpp"
#include "ui/video_poker/card/card_tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

CardView::CardView(VideoPokerModel& model, QLayout* paper_actions)
    : model_(model),
      card_(model.card),
      payout_(Answer::figure("card-payout", tr("Where several holds fit one line this assumes the "
                                               "worst, so the card pays at least this."))),
      perfect_(
          Answer::figure("perfect-payout", tr("With every hold the best for the strategy value."))),
      length_(Answer::figure("card-length", PokerSheet::key())),
      lines_(new TableView("poker-card", tr("Strategy card"))),
      exceptions_(new TableView("card-exceptions", tr("Costliest mistakes"))),
      swaps_(new TableView("card-swaps", tr("As the meter climbs"))),
      climb_words_(new Note(Tone::quiet, "card-climb", " ")) {
  lines_panel_ = make_lines(paper_actions);
  swaps_->stretch_column(2);
  Panel* exceptions = (new Panel(exceptions_))->titled(exceptions_->accessibleName());
  climb_ = (new Panel(column_of({{swaps_, 1}, climb_words_}, 0)))->titled(swaps_->accessibleName());
  arrange({{payout_, 1}, {perfect_, 1}, {length_, 1}},
          column_of({{lines_panel_, 68}, {row_of({{exceptions, 43}, {climb_, 57}}), 32}}));
  follow(card_.played, {payout_, perfect_, length_, lines_panel_, exceptions, climb_},
         [this] { return PokerWords::play(shown_->request.play); });
  watch_too(card_.lengths);

  connect(lines_, &TableView::picked, this, [this](int row) {
    marked_ = place_of(row);
    show_mark();
  });
  connect(lines_, &TableView::opened, this, [this](int row, int column) {
    const auto [wilds, line] = place_of(row);
    const std::optional<FiveCards>& example = shown_->value.sections[wilds].lines[line].example;
    if (example && column >= CardTables::kFirstExampleColumn) deal(*example);
  });
  connect(exceptions_, &TableView::opened, this,
          [this](int row) { deal(shown_->value.exceptions[row].example); });
}

Panel* CardView::make_lines(QLayout* paper_actions) {
  lines_->stretch_column(2);
  lengths_ = choice_for(card_.length, [](int lines) { return tr("Up to %1 lines").arg(lines); });
  lengths_->setToolTip(
      tooltip(tr("For each number of wild cards. Beside each length are the points of payout that "
                 "it loses.")));
  up_ = link("line-up", tr("Move up"), this, [this] { move_marked(-1); });
  down_ = link("line-down", tr("Move down"), this, [this] { move_marked(1); });
  remove_ = link("line-remove", tr("Remove"), this, [this] { card_.remove_line(*marked_); });
  reset_ = link("card-reset", tr("Undo my changes"), this, [this] { card_.set_own({}); });
  return (new Panel(column_of({{lines_, 1}, new Note(Tone::quiet, {}, PokerSheet::key())},
                              tokens::kTight)))
      ->titled(lengths_->as_title(tr("Length of the card")),
               {row_of({reset_, up_, down_, remove_}, 0), paper_actions});
}

CardView::Place CardView::place_of(int row) const {
  Place place{0, row};
  for (; place.line >= std::ssize(shown_->value.sections[place.wilds].lines); ++place.wilds)
    place.line -= static_cast<int>(shown_->value.sections[place.wilds].lines.size());
  return place;
}

void CardView::move_marked(int steps) {
  card_.move_line(*marked_, steps);
  marked_->line += steps;
  show_mark();
}

void CardView::deal(const FiveCards& cards) {
  model_.deal(cards);
  emit hand_dealt();
}

void CardView::show_lengths() {
  const CardLengths* cards = card_.lengths.current();
  for (const auto& [key, lines] : card_.length.options())
    lengths_->set_aside(key,
                        cards == nullptr ? QString() : fixed(-100 * within(*cards, lines).loss, 3));
}

void CardView::show_mark() {
  const std::vector<CardSection>& sections = shown_->value.sections;
  if (marked_ && (marked_->wilds >= std::ssize(sections) ||
                  marked_->line >= std::ssize(sections[marked_->wilds].lines)))
    marked_.reset();
  const int movable = marked_ ? card_.movable_lines(marked_->wilds) : 0;
  const int line = marked_ ? marked_->line : 0;
  up_->setEnabled(line > 0 && line < movable);
  down_->setEnabled(line + 1 < movable);
  remove_->setEnabled(line < movable);
  lines_panel_->set_hint(marked_ ? QString() : tr("click a line to move it"));
  // The mark moves with the lines, once they have been played.
  if (card_.played.is_stale() && marked_ && lines_->marked_row()) return;
  int row = line;
  for (int wilds = 0; marked_ && wilds < marked_->wilds; ++wilds)
    row += static_cast<int>(sections[wilds].lines.size());
  lines_->mark(marked_ ? std::optional(row) : std::nullopt);
}

void CardView::refresh() {
  shown_ = card_.played.answer();
  const bool is_own = !card_.own().isEmpty();
  if (const Status status = card_.played.status(); is_own && status.kind == Status::Kind::failed) {
    show_need({tr("Your own card does not fit this game"), translated(status.cause),
               tr("Use the best card"), [this] { card_.set_own({}); }});
    return;
  }
  if (!shown_) {
    show_need_of(card_.played,
                 tr("The holds are being put in order, and the card is then played on "
                    "every deal to find its exact payout."));
    return;
  }
  const Play& play = shown_->request.play;
  const StrategyCard& card = shown_->value;
  lines_->set_table(CardTables::lines(card));
  exceptions_->set_table(CardTables::exceptions(card));
  swaps_->set_table(CardTables::swaps(play, card));
  climb_words_->say(CardTables::climb(card.climb));
  reset_->setVisible(is_own);
  lengths_->setEnabled(!is_own);
  show_lengths();
  show_mark();
  payout_->say(shown_->request.own.isEmpty() ? tr("Your payout with this card")
                                             : tr("Your payout with your own card"),
               percent(play.payout(card.play), 4),
               tr("at a meter of %1").arg(short_number(play.royal())), play.payout(card.play));
  perfect_->say(tr("With perfect play"), percent(play.payout(play.chosen()), 4),
                tr("for a strategy value of %1").arg(short_number(play.strategy_royal)),
                play.payout(play.chosen()));
  length_->say(card.sections.size() == 1
                   ? tr("Lines to learn")
                   : tr("Lines to learn, for 0 to %1 wild cards").arg(card.sections.size() - 1),
               QString::number(lines_->table().rows.size()),
               tr("they lose %1 points against perfect play").arg(fixed(100 * card.loss, 3)));
}

}  // namespace explorer::ui
