#include "ui/video_poker/hand_view.hpp"

#include <QHeaderView>

#include "ui/common/card_grid.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {
namespace {

// Fewer than five is a hand on its way, and whether jokers exist depends on the game.
Result<std::vector<Card>> parse_up_to_five(const std::string& text) {
  auto cards = parse_cards(text, 2);
  return cards && cards->size() > 5 ? parse_exactly(5, text, 2) : cards;
}

}  // namespace

HandView::HandView(Inputs& inputs)
    : hand_(new ValueField<std::vector<Card>>(parse_up_to_five, "Jh Jd Qh Qd Ah")),
      prompt_(new Note(Note::Tone::quiet)),
      deck_(new TableView("deck", tr("Cards to pick from"))),
      holds_(new TableView("holds", tr("All 32 holds"))),
      best_holds_(new TableView("best-holds", tr("The best hold by strategy value"))) {
  inputs.add("hand", hand_);
  deck_->horizontalHeader()->hide();
  deck_->setSelectionMode(QAbstractItemView::NoSelection);
  deck_->fit_rows(26, 26);
  deck_->fix_height_to_rows();
  deck_->export_nothing();
  best_holds_->setFixedHeight(140);
  holds_->fit_rows(20, 20);
  holds_->allow_sorting();
  auto* clear = button("clear-hand", tr("Clear"), hand_, [this] { hand_->clear(); });
  auto* entry = column_of(
      {row_of({label_for(hand_, tr("Hand"),
                         tr("Type five cards, with JK for a joker, or click them below.")),
               {hand_, 1},
               clear}),
       deck_,
       {}});
  setLayout(
      column_of({row_of({{entry, 2}, {best_holds_, 1}}), hand_->problem(), prompt_, {holds_, 1}}));
  connect(hand_, &Field::accepted, this, [this] { invalidate(); });
  connect(deck_, &TableView::opened, this, &HandView::toggle);
}

void HandView::set_hand(std::span<const Card> cards) { hand_->setText(qt_text(to_string(cards))); }

void HandView::toggle(int row, int column) {
  const Card card = grid_card(row, column);
  if (card.index() >= scene()->game().deck.size()) return;
  std::vector<Card> cards = hand_->value();
  if (std::erase(cards, card) == 0) {
    if (cards.size() == 5) cards.clear();
    cards.push_back(card);
  }
  set_hand(cards);
}

void HandView::refresh(const PokerScene& scene) {
  const std::vector<Card> picked = hand_->value();
  deck_->set_table(card_grid(scene.game().deck.size(), [&](Card card, Cell& cell) {
    cell.bold = cell.framed = std::ranges::count(picked, card) > 0;
    if (cell.framed) cell.fill = theme::tint(theme::Hue::blue, 0.6);
  }));
  const auto cards = video_poker::parse_hand(hand_->good_text().toStdString(), scene.game().deck);
  prompt_->say(picked.size() < 5 ? tr("Cards still to pick: %1").arg(5 - picked.size())
                                 : QString());
  hand_->set_problem(cards || picked.size() < 5 ? QString() : translated(cards.error().cause));
  if (!cards) {
    holds_->set_table({});
    best_holds_->set_table({});
    return;
  }
  const video_poker::HandAnalysis hand = scene.analysis.analyze_hand(*cards, scene.strategy_royal);
  holds_->set_table(PokerTables::holds(scene.game(), *cards, hand));
  best_holds_->set_table(PokerTables::best_holds(*cards, hand, scene.strategy_royal));
}

}  // namespace explorer::ui
