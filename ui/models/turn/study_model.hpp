#pragma once

#include "core/holdem/study/regression.hpp"
#include "ui/models/task.hpp"
#include "ui/models/turn/factor_flags.hpp"
#include "ui/models/turn/open_study.hpp"

namespace explorer::ui {

// What the factors are worth over the open study's flops.
class StudyModel {
 public:
  enum class Detail : std::uint8_t { coefficients, bets, worst_fits };

  struct Pool {
    QString path;
    StudyFlops flops;
    int planned = 0;  // With those that still wait.
    holdem::Model model;

    bool operator==(const Pool&) const = default;
    std::vector<const holdem::StudyFlop*> pointers() const;
  };

  explicit StudyModel(TabModel& tab);
  void follow(const holdem::FactorRules& rules, double most_megabytes);
  holdem::Model model(const holdem::FactorRules& rules) const;
  void set_watched(bool watched);

  // It stands for the rest, whose settings are alike unless the fit warns.
  const holdem::StudyFlop* first_fitted() const;

  // Writes the rows of the fit that is shown, off the UI thread.
  void export_rows(const QString& path, const std::function<void(const Result<void>&)>& done);

  OpenStudy study;
  ChoiceInput<holdem::Measure> measure;
  ChoiceInput<std::optional<bool>> paired;
  ChoiceInput<std::optional<int>> suits;
  ChoiceInput<std::optional<bool>> connected;
  ChoiceInput<std::optional<Rank>> high_card;
  FactorFlags terms;
  ChoiceInput<Detail> detail;
  Task<Pool, holdem::Regression> regression;

 private:
  TabModel& tab_;
  bool is_watched_ = false;
  Job export_job_;
};

}  // namespace explorer::ui
