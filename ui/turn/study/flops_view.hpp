#pragma once

#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// A study's flops, to open, remove, replace or solve finer.
class FlopsView : public StudyPart {
  Q_OBJECT

 public:
  explicit FlopsView(TurnModel& model);

  // The finished ones first.
  static Table table_of(const StudyFlops& done, const holdem::FlopList& waiting);

 protected:
  void refresh() override;

 private:
  QLayout* make_actions();
  void list_flops();
  void show_answer();
  void show_actions();
  const holdem::StudyFlop* picked_flop() const;  // Null unless it is finished.
  void open_picked(bool with_strategy);
  void ask_and_remove();
  void ask_and_replace();
  // The default answer is no.
  void ask(const QString& question, const QString& yes, const std::function<void()>& act);

  StudyFlops done_;
  holdem::FlopList waiting_;
  std::vector<holdem::Flop> rows_;
  std::optional<holdem::Flop> picked_;
  Answer* answer_;
  TableView* table_;
  Panel* panel_ = nullptr;
  QLabel* picked_name_;
  QWidget* turns_;
  QWidget* strategy_;
  QWidget* replace_;
  QWidget* remove_;
  QWidget* refine_;
  QWidget* refine_all_;
};

}  // namespace explorer::ui
