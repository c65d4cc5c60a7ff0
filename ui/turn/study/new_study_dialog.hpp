#pragma once

#include <QDialog>

#include "core/holdem/study/flop_list.hpp"
#include "ui/common/field.hpp"

class QCheckBox;
class QPlainTextEdit;

namespace explorer::ui {

class Choice;

// Asks which flops to compute, and whether to solve them.
class NewStudyDialog : public QDialog {
  Q_OBJECT

 public:
  explicit NewStudyDialog(QWidget* parent);

  Result<holdem::FlopList> flops() const;
  bool equity_only() const;

 private:
  void show_choice();

  Choice* kind_;
  NumberField* count_;
  NumberField* seed_;
  QPlainTextEdit* list_;
  QCheckBox* equity_only_;
  Note* problem_;
  QWidget* start_;
};

}  // namespace explorer::ui
