#pragma once

#include <QGridLayout>
#include <QObject>

#include "core/blackjack/exact/grid.hpp"
#include "ui/design/panel.hpp"
#include "ui/design/tables/table_view.hpp"

class QGridLayout;
class QLayout;

namespace explorer::ui {

// The hard totals, the soft totals and the pairs, as three tables side by side. Under the last two
// is room for two more panels.
class Sections : public QObject {
  Q_OBJECT

 public:
  using Maker = std::function<Table(const std::vector<blackjack::Row>&)>;

  // A copy of any of them is of the whole.
  Sections(const QString& id, const QString& title, QObject* parent);

  QLayout* arrange(Panel* first, Panel* second);
  void widen_pairs(bool is_wider) { are_pairs_wider_ = is_wider; }  // For one more column.
  std::vector<Panel*> panels() const;
  const std::array<TableView*, 3>& tables() const { return tables_; }

  void show_rows(const blackjack::Rules& rules, const Maker& make);
  void mark(std::optional<blackjack::Row> row, std::optional<int> column = {});

 signals:
  void picked(explorer::blackjack::Row row, int column);

 private:
  void place_panels(bool has_pairs);

  std::array<TableView*, 3> tables_{};
  std::array<Panel*, 3> panels_{};
  std::array<std::vector<blackjack::Row>, 3> rows_;
  std::array<Panel*, 2> extras_{};
  QGridLayout* grid_;
  std::optional<bool> has_pairs_;
  bool are_pairs_wider_ = true;
};

}  // namespace explorer::ui
