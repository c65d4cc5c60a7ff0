#pragma once

#include "ui/design/choice.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// One of the things that the Studies view shows.
class StudyPart : public View {
  Q_OBJECT

 signals:
  void new_study_wanted();
  void turns_wanted();
  void strategy_wanted();

 protected:
  explicit StudyPart(TurnModel& model) : model_(model), studies_(model.studies) {}

  // Each shows why, if it has not.
  bool has_flops();
  bool has_fit();

  void show_need_of_study(const QString& sentence, const QString& reason);
  // For a panel's title. Several parts have one, so each names its own.
  Choice* measure_choice(const QString& id);

  TurnModel& model_;
  StudyModel& studies_;
};

}  // namespace explorer::ui
