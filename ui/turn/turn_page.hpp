#pragma once

#include "core/holdem/solver/spot.hpp"
#include "ui/common/field.hpp"
#include "ui/common/job.hpp"
#include "ui/turn/scene.hpp"

namespace explorer::ui {

class Choice;
class Form;
class RangeEditor;
class ReportView;
class RulesBox;
class SolverPanel;
class StrategyView;
class StudyView;

class TurnPage : public Page {
  Q_OBJECT

 public:
  explicit TurnPage(JobRunner& runner);

  void open_report(const QString& path);
  void open_ranges(const QString& path);
  void paste_report();
  void open_study(const QString& path);
  void solve_or_cancel();
  // Takes over what is no input and took time: the last solve.
  void adopt_results(const TurnPage& other);

 private:
  QWidget* make_panel();
  void add_views();
  void add_study(JobRunner& runner);
  bool may_feed_study();
  void ask_new_study();
  void follow_deal();
  void compute_equities();
  void resume() override { compute_equities(); }
  void follow_report(bool by_user);
  const holdem::TurnTable* report_table() const;
  const holdem::TurnTable* solved_table() const;
  void show_results();
  void show_figures(const holdem::TurnTable& table, bool stale);

  std::optional<holdem::TurnTable> equities_;
  std::optional<holdem::TurnTable> from_study_;  // Shown until the flop or a range changes.
  Job* equity_job_;
  ValueField<holdem::Flop>* flop_;
  Form* form_;
  Choice* report_flops_;
  Choice* source_;
  Note* source_note_;
  Note* stale_;
  RulesBox* rules_;
  SolverPanel* solver_;
  RangeEditor* oop_;
  RangeEditor* ip_;
  ReportView* report_;
  StrategyView* strategy_;
  StudyView* study_ = nullptr;
  Figure* flop_bet_;
  Figure* turn_pot_;
  EnumArray<holdem::Measure, Figure*, holdem::kMeasures.size()> means_;
  std::vector<TurnView*> turn_views_;
};

}  // namespace explorer::ui
