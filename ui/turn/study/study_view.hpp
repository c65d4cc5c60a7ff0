#pragma once

#include <map>

#include "core/holdem/study/regression.hpp"
#include "ui/common/page.hpp"
#include "ui/turn/study/study_bar.hpp"

class QBoxLayout;
class QCheckBox;
class QTabWidget;

namespace explorer::ui {

class BarChart;
class Choice;
class LineChart;
class TableView;

// The open study's regression.
class StudyView : public SceneView<holdem::FactorRules> {
  Q_OBJECT

 public:
  StudyView(JobRunner& runner, Inputs& inputs);

  StudyBar& bar() { return *bar_; }
  void set_rules(const holdem::FactorRules& rules);

 signals:
  void flop_picked(const holdem::StudyFlop& flop);

 protected:
  void refresh(const holdem::FactorRules& rules) override;

 private:
  QBoxLayout* make_filters(Inputs& inputs);
  QBoxLayout* make_terms(Inputs& inputs);
  holdem::Measure measure() const;
  void show_regression();
  void open_misfit(int row);

  Job* job_;
  holdem::Regression regression_;
  StudyBar* bar_;
  Choice* measure_;
  Choice* paired_;
  Choice* suits_;
  Choice* connected_;
  Choice* high_card_;
  std::map<holdem::Factor, QCheckBox*> terms_;
  Note* warnings_;
  Note* findings_;
  Note* summary_;
  LineChart* plot_;
  TableView* table_;
  TableView* worst_;
  BarChart* bets_;
  QTabWidget* details_;
};

}  // namespace explorer::ui
