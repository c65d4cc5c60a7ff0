#include "ui/blackjack/shoe_panel.hpp"

#include <QGridLayout>

#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

using namespace blackjack;

ShoePanel::ShoePanel(Inputs& inputs)
    : summary_(new Note(Note::Tone::plain)),
      undo_(button("undo-card", tr("Undo"), this, [this] { undo(); })) {
  auto* grid = new QGridLayout;
  grid->setSpacing(4);
  grid->addWidget(new QLabel(tr("Click when seen")), 0, 0);
  grid->addWidget(new QLabel(tr("Cards left")), 0, 1, Qt::AlignRight);
  for (const Value card : kValues) {
    const QString name = qt_text(to_string(card));
    seen_[card] = button("seen-" + name, name, this, [this, card] { edit(shoe_.without(card)); });
    NumberField* count = counts_[card] = number_field({0, Shoe::kMostOfAValue, true}, 0);
    inputs.add_draft("count-" + name, count);
    count->setAccessibleName(tr("Cards left") + ' ' + name);
    connect(count, &Field::accepted, this, [this, card, count] {
      Shoe typed{shoe_.counts};
      typed.counts[card] = static_cast<int>(count->value());
      edit(typed);
    });
    const int row = grid->rowCount();
    grid->addWidget(seen_[card], row, 0);
    grid->addWidget(count, row, 1);
    grid->addWidget(count->problem(), row + 1, 0, 1, 2);
  }
  auto* reshuffle = button("reshuffle", tr("Reshuffle"), this, [this] { edit(shuffled_); });
  setLayout(
      column_of({summary_,
                 grid,
                 row_of({undo_, reshuffle}),
                 new Note(Note::Tone::quiet,
                          tr("Leave your own hand and the upcard in: they are taken out for you.")),
                 {}}));
}

void ShoePanel::set_shuffled_shoe(const Shoe& shoe) {
  shuffled_ = shoe;
  set_shoe(shoe);
}

void ShoePanel::set_shoe(const Shoe& shoe) {
  shoe_ = shoe;
  history_.clear();
  for (Field* count : counts_) count->drop_bad_text();
  show_shoe();
}

void ShoePanel::edit(const Shoe& shoe) {
  if (shoe == shoe_) return;
  history_.push_back(std::exchange(shoe_, shoe));
  show_shoe();
  emit edited();
}

void ShoePanel::undo() {
  shoe_ = history_.back();
  history_.pop_back();
  show_shoe();
  emit edited();
}

void ShoePanel::show_shoe() {
  for (const Value card : kValues) {
    if (counts_[card]->value() != shoe_.counts[card])
      counts_[card]->show_text(QString::number(shoe_.counts[card]));
    seen_[card]->setEnabled(!shoe_.infinite && shoe_.counts[card] > 0);
  }
  undo_->setEnabled(!history_.empty());
  summary_->say(
      shoe_.infinite
          ? tr("The deck is infinite. Choose a number of decks, or type counts, to follow a real "
               "shoe.")
          : tr("%1 cards left, or %2 decks.").arg(shoe_.size()).arg(fixed(shoe_.size() / 52.0, 1)));
}

}  // namespace explorer::ui
