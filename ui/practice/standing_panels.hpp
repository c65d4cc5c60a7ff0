#pragma once

#include "ui/design/answers.hpp"
#include "ui/design/sentences.hpp"
#include "ui/practice/stage.hpp"

namespace explorer::ui {

class LineChart;

// What the answers so far add up to: three figures, the costliest leaks and the progress.
class StandingPanels : public QObject {
  Q_OBJECT

 public:
  StandingPanels(PracticeModel& model, const QString& game, QObject* parent);

  void refresh(const Stage& stage);

  Answer* const share;
  Answer* const amount;
  Answer* const right;
  Panel* leaks_panel() const { return leaks_panel_; }
  Panel* progress_panel() const { return progress_panel_; }

 private:
  void show_figures(const PracticeModel::Standing& standing, const Stage::Terms& terms) const;
  void show_leaks(const PracticeModel::Standing& standing, const Stage& stage,
                  const Stage::Terms& terms);
  void show_progress(const PracticeModel::Standing& standing);

  PracticeModel& model_;
  Sentences* leaks_;
  LineChart* progress_;
  Note* no_progress_;
  Panel* leaks_panel_;
  Panel* progress_panel_;
  std::tuple<std::vector<practice::ProgressPoint>, double, QColor> drawn_;
};

}  // namespace explorer::ui
