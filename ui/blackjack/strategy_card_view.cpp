#include "ui/blackjack/strategy_card_view.hpp"

#include <QHeaderView>
#include <QLayout>

#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/legend.hpp"

namespace explorer::ui {

using namespace blackjack;

StrategyCardView::StrategyCardView(BlackjackModel& model, QLayout* paper_actions)
    : model_(model),
      answer_(new HandAnswer(model, "card-", this)),
      sections_(new Sections("card", tr("Strategy card"), this)),
      exceptions_(new Note(Tone::plain, "exceptions")) {
  QBoxLayout* key = column_of({}, tokens::kTight);
  for (const std::vector<Action>& actions :
       {std::vector{Action::stand, Action::hit, Action::double_down},
        {Action::split, Action::surrender}}) {
    std::vector<Legend::Key> keys;
    keys.reserve(actions.size());
    for (const Action action : actions)
      keys.push_back({BlackjackTables::action_fill(action),
                      BlackjackWords::letter(action) + ' ' + BlackjackWords::action(action)});
    auto* legend = new Legend;
    legend->set_keys(keys);
    key->addWidget(legend);
  }
  key->addWidget(
      new Note(Tone::quiet, {},
               BlackjackTables::card_marks() + ' ' + tr("Boxed: flipped by the last change.")));
  key->addStretch();
  key->addLayout(paper_actions);
  exceptions_->setAlignment(Qt::AlignTop);
  exceptions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  Panel* exceptions = (new Panel(exceptions_))->titled(tr("Hands that play otherwise"));
  arrange({{answer_->play(), 64}, {answer_->overall(), 18}, {answer_->against_upcard(), 18}},
          sections_->arrange(new Panel(key), exceptions));

  std::vector<Panel*> of_table = sections_->panels();
  of_table.insert(of_table.end(), {answer_->overall(), answer_->against_upcard()});
  follow(model.solved, of_table,
         [this] { return BlackjackWords::table(model_.solved.answer()->request); });
  follow(model.in_play, {answer_->play(), exceptions});

  const auto pick_upcard = [this](int column) {
    if (column > 0) model_.upcard.set(kUpcards[column - 1]);
  };
  connect(sections_, &Sections::picked, this, [this, pick_upcard](Row row, int column) {
    pick_upcard(column);
    model_.pick_row(row);
  });
  for (const TableView* table : sections_->tables())
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, this, pick_upcard);
}

void StrategyCardView::refresh() {
  constexpr int kMostExceptions = 12;
  const auto solved = model_.solved.answer();
  if (!solved) {
    show_need_of(model_.solved);
    return;
  }
  answer_->refresh();
  sections_->show_rows(solved->request.rules, [solved](const std::vector<Row>& rows) {
    return BlackjackTables::strategy_card(rows, solved->value.grid, solved->value.flipped);
  });
  const std::optional<HandInPlay>& hand = model_.in_play.value();
  if (!hand) return;
  sections_->mark(hand->row, 1 + static_cast<int>(std::ranges::find(kUpcards, hand->upcard) -
                                                  kUpcards.begin()));
  const GridCell* cell = find_cell(solved->value.grid[hand->upcard], hand->row);
  const bool has_some = cell != nullptr && !cell->exceptions.empty();
  exceptions_->say(has_some ? BlackjackTables::exceptions(*cell, kMostExceptions)
                            : tr("Every hand of this row plays as the card says."));
  exceptions_->setToolTip(tooltip(has_some ? BlackjackTables::exceptions(*cell, 200) : QString()));
}

}  // namespace explorer::ui
