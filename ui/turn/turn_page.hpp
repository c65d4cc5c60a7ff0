#pragma once

#include "ui/common/field.hpp"
#include "ui/common/job.hpp"
#include "ui/turn/scene.hpp"

namespace explorer::ui {

class Choice;
class Form;
class ReportView;
class RulesBox;

class TurnPage : public Page {
  Q_OBJECT

 public:
  explicit TurnPage(JobRunner& runner);

 private:
  QWidget* make_panel();
  void add_views();
  void follow_report(bool by_user);
  const holdem::TurnTable* report_table() const;
  void show_results();
  void show_figures(const holdem::TurnTable& table);

  ValueField<holdem::Flop>* flop_;
  Form* form_;
  Choice* report_flops_;
  Note* source_note_;
  RulesBox* rules_;
  ReportView* report_;
  Figure* flop_bet_;
  Figure* turn_pot_;
  EnumArray<holdem::Measure, Figure*, holdem::kMeasures.size()> means_;
  std::vector<TurnView*> turn_views_;
};

}  // namespace explorer::ui
