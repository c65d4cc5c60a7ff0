#pragma once

#include "core/holdem/study/findings.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// What the factors are worth on two textures of flop, or in two studies, side by side.
class ComparisonView : public StudyPart {
  Q_OBJECT

 public:
  explicit ComparisonView(TurnModel& model);

  static std::array<QString, 2> names_of(const ComparisonModel::Question& question);
  static std::vector<holdem::Finding> findings_of(const ComparisonModel::Question& question,
                                                  const holdem::Comparison& comparison,
                                                  holdem::Measure measure);

 protected:
  void refresh() override;

 private:
  Panel* make_controls();
  void ask_for_other_study();
  bool has_both_sides();

  ComparisonModel& compared_;
  Answer* answer_;
  TableView* table_;
  LineChart* plot_;
  Legend* legend_;
  QWidget* textures_ = nullptr;
  QWidget* open_other_ = nullptr;
  Note* other_problem_;
};

}  // namespace explorer::ui
