#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/sentences.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// What a study's flops say that each factor is worth: in sentences, or in the figures behind them.
class FitView : public StudyPart {
  Q_OBJECT

 public:
  explicit FitView(TurnModel& model);

 protected:
  void refresh() override;

 private:
  void show_answer(const holdem::Regression& regression, const QString& name);
  void show_sentences(const holdem::Regression& regression);
  void show_details(const holdem::Regression& regression, const holdem::Fit& fit);

  std::vector<holdem::Misfit> misfits_;
  Answer* finding_;
  Note* warnings_;
  Sentences* sentences_;
  LineChart* plot_;
  TableView* terms_;
  BarChart* bets_;
  Legend* legend_;
  TableView* worst_;
  Panel* details_;
};

}  // namespace explorer::ui
