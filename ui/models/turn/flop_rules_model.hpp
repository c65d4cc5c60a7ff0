#pragma once

#include "ui/models/task.hpp"
#include "ui/models/turn/open_study.hpp"

namespace explorer::ui {

// What two rules for the flop bet cost over the open study's flops, as far as that is solved.
class FlopRulesModel {
 public:
  struct Question {
    QString path;
    holdem::FlopBetRules rules;
    std::shared_ptr<const holdem::StudySettings> settings;
    std::shared_ptr<const holdem::GameValues> values;
    holdem::FlopList flops;

    bool operator==(const Question&) const = default;
  };

  FlopRulesModel(TabModel& tab, OpenStudy& study);
  void follow();
  void solve_the_rest();

  NumberInput always;
  Typed<holdem::CardRule> condition;
  NumberInput when_true;
  NumberInput otherwise;
  OptionalNumberInput accuracy;  // Blank for the study's.
  Task<Question, holdem::FlopBetCosts> costs;

 private:
  OpenStudy& study_;
};

}  // namespace explorer::ui
