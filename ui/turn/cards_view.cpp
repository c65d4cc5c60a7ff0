#include "ui/turn/cards_view.hpp"

#include <QHeaderView>

#include "core/common/text.hpp"
#include "ui/common/card_grid.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Result<std::string> parse_search(const std::string& text) { return lowercase(fold_width(text)); }

// Any word of the search is a rank, a suit or a card.
bool fits_search(Card card, const std::string& search) {
  const std::string spellings = lowercase(to_string(card) + ' ' + card_text(card).toStdString()) +
                                (card.rank() == Rank::ten ? " 10" + to_string(card).substr(1) : "");
  const auto words = split(search, " ,");
  return words.empty() || std::ranges::any_of(words, [&](std::string_view word) {
           return has_text(spellings, word);
         });
}

}  // namespace

CardsView::CardsView(Inputs& inputs)
    : coloring_(new Choice),
      filter_(new Choice({{"all", tr("All cards")}})),
      search_(new ValueField<std::string>(parse_search, {})),
      grid_(new TableView("turn-grid", tr("Turn cards as a grid"))),
      table_(new TableView("turn-table", tr("Turn cards and their factors"))) {
  for (const Measure measure : kMeasures)
    coloring_->addItem("Δ " + TurnWords::measure(measure).name + " (" +
                           TurnWords::measure(measure).delta_unit + ')',
                       qt_text(to_string(measure)));
  for (const Factor factor : kFactors) {
    for (Choice* choice : {coloring_, filter_})
      choice->addItem(TurnWords::factor(factor).title, qt_text(to_string(factor)));
  }
  inputs.add("coloring", coloring_);
  inputs.add("card-filter", filter_);
  inputs.add("card-search", search_);
  search_->setPlaceholderText(tr("rank or suit, such as A or h"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setFixedWidth(220);
  grid_->horizontalHeader()->hide();
  grid_->share_width_equally();
  grid_->fit_rows(38, 38);
  grid_->fix_height_to_rows();
  grid_->export_as([this] { return TurnTables::cards(*scene(), scene()->table.flop.turns()); });
  table_->fit_rows(20, 20);
  table_->allow_sorting();
  setLayout(
      column_of({row_of({label_for(coloring_, tr("Colour by")), coloring_->fit_to_items(), {}}),
                 grid_,
                 row_of({label_for(filter_, tr("Show")), filter_->fit_to_items(), search_, {}}),
                 {table_, 1}}));
  for (Choice* choice : {coloring_, filter_})
    connect(choice, &Choice::chosen, this, [this] { invalidate(); });
  connect(search_, &Field::accepted, this, [this] { invalidate(); });
  connect(grid_, &TableView::opened, this,
          [this](int row, int column) { emit card_picked(grid_card(row, column)); });
  connect(table_, &TableView::opened, this, [this](int row, int column) {
    if (column == 0) emit card_picked(listed_[row]);
  });
}

void CardsView::refresh(const TurnScene& scene) {
  const auto item = static_cast<std::size_t>(coloring_->currentIndex());
  grid_->set_table(TurnTables::grid(scene, item < kMeasures.size()
                                               ? TurnTables::Coloring(kMeasures[item])
                                               : kFactors[item - kMeasures.size()]));
  listed_ = scene.table.flop.turns();
  const int filter = filter_->currentIndex();
  const std::string search = search_->value();
  std::erase_if(listed_, [&](Card card) {
    return !fits_search(card, search) ||
           (filter > 0 && !scene.factors(card).has(kFactors[filter - 1]));
  });
  table_->set_table(TurnTables::cards(scene, listed_));
}

}  // namespace explorer::ui
