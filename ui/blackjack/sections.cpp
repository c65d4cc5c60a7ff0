#include "ui/blackjack/sections.hpp"

#include <QLayout>

#include "ui/blackjack/words.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

int section_of(Row row) {
  return row.kind == Row::Kind::hard ? 0 : row.kind == Row::Kind::pair ? 2 : 1;
}

}  // namespace

Sections::Sections(const QString& id, const QString& title, QObject* parent)
    : QObject(parent), grid_(new QGridLayout) {
  for (int section = 0; const char* name : {"-hard", "-soft", "-pairs"}) {
    TableView* table = tables_[section] = new TableView(id + name, title);
    table->lead_with_title();
    table->fit_rows(17, 60);
    if (section > 0) table->keep_rows_within(*tables_.front());
    panels_[section] = new Panel(table);
    connect(table, &TableView::picked, this,
            [this, section](int row, int column) { emit picked(rows_[section][row], column); });
    ++section;
  }
}

QLayout* Sections::arrange(Panel* first, Panel* second) {
  extras_ = {first, second};
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setSpacing(tokens::kGap);
  grid_->addWidget(panels_[0], 0, 0, 2, 1);
  place_panels(true);
  return grid_;
}

std::vector<Panel*> Sections::panels() const { return {panels_.begin(), panels_.end()}; }

// With no pairs, the two other panels take their place.
void Sections::place_panels(bool has_pairs) {
  if (std::exchange(has_pairs_, has_pairs) == has_pairs) return;
  for (Panel* moved : {panels_[1], panels_[2], extras_[0], extras_[1]}) grid_->removeWidget(moved);
  grid_->addWidget(panels_[1], 0, 1, has_pairs ? 1 : 2, 1);
  grid_->addWidget(panels_[2], 0, 2);
  grid_->addWidget(extras_[0], has_pairs ? 1 : 0, has_pairs ? 1 : 2);
  grid_->addWidget(extras_[1], 1, 2);
  if (panels_[2]->parentWidget() != nullptr) panels_[2]->setVisible(has_pairs);
  grid_->setRowStretch(0, has_pairs ? 58 : 50);
  grid_->setRowStretch(1, has_pairs ? 42 : 50);
  const int last = !are_pairs_wider_ ? 100 : has_pairs ? 120 : 170;
  for (int column = 0; column < 3; ++column)
    grid_->setColumnStretch(column, column < 2 ? 100 : last);
}

void Sections::show_rows(const Rules& rules, const Maker& make) {
  const std::vector<Row> all = grid_rows(rules);
  rows_ = {};
  for (const Row row : all) rows_[section_of(row)].push_back(row);
  const std::array titles{tr("Hard"), tr("Soft"), tr("Pairs")};
  for (std::size_t section = 0; section < tables_.size(); ++section) {
    Table table = make(rows_[section]);
    table.columns.front().title = titles[section];
    for (std::size_t row = 0; row < table.rows.size(); ++row)
      table.rows[row].front().text = BlackjackWords::short_row(rows_[section][row]);
    tables_[section]->setAccessibleDescription(titles[section]);
    tables_[section]->set_table(std::move(table));
    tables_[section]->export_as([make, all] { return make(all); });
  }
  place_panels(!rows_[2].empty());
}

void Sections::mark(std::optional<Row> row, std::optional<int> column) {
  for (std::size_t section = 0; section < tables_.size(); ++section) {
    const auto found = std::ranges::find(rows_[section], row);
    tables_[section]->mark(found == rows_[section].end()
                               ? std::nullopt
                               : std::optional(static_cast<int>(found - rows_[section].begin())),
                           column);
  }
}

}  // namespace explorer::ui
