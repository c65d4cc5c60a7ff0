#pragma once

#include <QDialog>

#include "ui/design/encoding_choice.hpp"
#include "ui/models/turn/report_model.hpp"
#include "ui/turn/report_columns.hpp"

namespace explorer::ui {

// How the report was read, column by column, to check and to correct. It does not block the window.
class ReportDialog : public QDialog {
  Q_OBJECT

 public:
  ReportDialog(ReportModel& model, QWidget* parent);
  void refresh();

  static QString summary(const holdem::Report& report);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  ReportModel& model_;
  EncodingChoice* encoding_;
  Note* problem_;
  Note* notes_;
  ReportColumns* columns_;
};

}  // namespace explorer::ui
