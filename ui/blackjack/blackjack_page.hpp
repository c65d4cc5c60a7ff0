#pragma once

#include "core/blackjack/setup.hpp"
#include "ui/blackjack/play_view.hpp"
#include "ui/common/field.hpp"
#include "ui/common/job.hpp"

namespace explorer::ui {

class Choice;
class CountingView;
class RulesPanel;
class ShoePanel;

class BlackjackPage : public Page {
  Q_OBJECT

 public:
  explicit BlackjackPage(JobRunner& runner);

  bool has_card() const override { return true; }
  void make_card(const CardUse& use) override;

 private:
  QWidget* make_panel();
  void bind_setup();
  blackjack::Setup setup() const;
  void load_preset();
  void edit_rule(blackjack::Setting setting, const std::string& value);
  void recompute();
  void analyze_table();
  void resume() override { analyze_table(); }
  void accept(const Result<SolvedTable>& solved);
  void compute_rule_effects();
  void show_results();

  blackjack::Rules rules_;
  std::shared_ptr<const SolvedTable> solved_;
  Job* analysis_job_;
  Job* effects_job_;
  Choice* preset_;
  Choice* upcard_;
  ValueField<std::optional<blackjack::Hand>>* hand_;
  Note* problem_;
  Note* upcard_problem_;
  RulesPanel* rules_panel_;
  ShoePanel* shoe_panel_;
  Figure* overall_;
  Figure* against_upcard_;
  Figure* insurance_;
  PlayView* play_;
  CountingView* counting_;
};

}  // namespace explorer::ui
