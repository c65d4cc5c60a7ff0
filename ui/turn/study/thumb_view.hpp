#pragma once

#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// How to bet the turn, in at most eight lines.
class ThumbView : public StudyPart {
  Q_OBJECT

 public:
  explicit ThumbView(TurnModel& model);

  // Each needs a regression that has a rule of thumb.
  static Table table_of(const holdem::Regression& regression);
  static QString trust_in(const holdem::Regression& regression);

 protected:
  void refresh() override;

 private:
  // In short, it leaves out what the rows above have taken.
  static QString turns_of(const holdem::RuleOfThumb::Leaf& leaf, bool in_full);
  static QString gist_of(const holdem::Regression& regression);

  Answer* answer_;
  TableView* table_;
  Legend* legend_;
  Note* trust_;
};

}  // namespace explorer::ui
