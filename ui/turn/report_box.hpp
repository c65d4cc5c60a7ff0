#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/turn/report_dialog.hpp"

namespace explorer::ui {

// Bringing another solver's report, and what became of it.
class ReportBox : public Form {
  Q_OBJECT

 public:
  explicit ReportBox(TurnModel& model);
  void refresh();
  void paste();

 signals:
  void add_to_study();

 private:
  void show_flops();

  TurnModel& model_;
  ReportDialog* dialog_;
  Note* summary_;
  Note* problem_;
  Choice* flops_;
  QWidget* flops_row_ = nullptr;
  QWidget* source_row_ = nullptr;
  QWidget* to_study_;
  QWidget* actions_ = nullptr;
};

}  // namespace explorer::ui
