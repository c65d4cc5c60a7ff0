#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// One of the tables over all upcards, to read or to publish.
class TablesView : public View {
  Q_OBJECT

 public:
  explicit TablesView(BlackjackModel& model);

 protected:
  void refresh() override;

 private:
  void show_dealer(const SolvedTable& solved, const QString& about);
  void show_hands(const SolvedTable& solved, const QString& about);
  void show_edge(const SolvedTable& solved, const QString& about);

  BlackjackModel& model_;
  Answer* answer_;
  Choice* shown_;
  Legend* legend_;
  TableView* table_;
  Panel* panel_;
};

}  // namespace explorer::ui
