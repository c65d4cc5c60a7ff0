#pragma once

#include <list>

#include "ui/models/turn/comparison_model.hpp"
#include "ui/models/turn/factor_flags.hpp"
#include "ui/models/turn/flop_rules_model.hpp"

namespace explorer::ui {

// The open study, and what is asked of its flops.
class StudyModel {
 public:
  enum class Detail : std::uint8_t {
    findings,
    rule_of_thumb,
    coefficients,
    bets,
    worst_fits,
    comparison,
    flops,
    board_cost,
    flop_rules
  };

  explicit StudyModel(TabModel& tab);
  void follow(const holdem::FactorRules& rules, const holdem::OwnFactors& own,
              double most_megabytes);
  holdem::Model model(const holdem::FactorRules& rules, const holdem::OwnFactors& own) const;
  void set_watched(bool watched);
  // The cost on one board has nothing to do with the study, which would only take its cores.
  bool needs_study() const { return detail.value() != Detail::board_cost || study.is_loaded(); }

  // Both make and write the file off the UI thread. The rows are those of the fit that is shown.
  using Written = std::function<void(const Result<void>&)>;
  void export_rows(const QString& path, const Written& done);
  void export_file(const QString& path, const std::function<QByteArray()>& make,
                   const Written& done);
  bool is_exporting() const { return std::ranges::any_of(export_jobs_, &Job::is_busy); }

  OpenStudy study;
  ChoiceInput<holdem::Measure> measure;
  ChoiceInput<std::optional<bool>> paired;
  ChoiceInput<std::optional<int>> suits;
  ChoiceInput<std::optional<bool>> connected;
  ChoiceInput<std::optional<Rank>> high_card;
  Typed<std::optional<holdem::CardRule>> texture;
  FactorFlags terms;
  ChoiceInput<Detail> detail;
  NumberInput finer_accuracy;
  Task<StudyPool, holdem::Regression> regression;
  ComparisonModel comparison;
  FlopRulesModel flop_rules;

 private:
  TabModel& tab_;
  bool is_watched_ = false;
  std::list<Job> export_jobs_;  // One each, since a later export must not drop an earlier.
};

}  // namespace explorer::ui
