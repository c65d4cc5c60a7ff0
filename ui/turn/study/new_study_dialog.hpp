#pragma once

#include <QDialog>

#include "core/holdem/study/flop_list.hpp"
#include "ui/common/field.hpp"

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace explorer::ui {

class Choice;
class EncodingChoice;

// Asks which flops to compute, and whether to solve them.
class NewStudyDialog : public QDialog {
  Q_OBJECT

 public:
  explicit NewStudyDialog(QWidget* parent);

  void open_list(const QString& path);

  holdem::FlopList flops() const;  // Once it is accepted.
  bool equity_only() const;

 private:
  void ask_for_list();
  void read_list(const QString& path, const std::string& encoding);
  Result<holdem::FlopListReading> listed() const;
  void show_choice();
  static QString summary_of(const holdem::FlopListReading& list);

  Choice* kind_;
  NumberField* count_;
  NumberField* seed_;
  QPlainTextEdit* list_;
  QCheckBox* equity_only_;
  QWidget* open_;
  EncodingChoice* encoding_;
  Note* problem_;
  Note* notes_;
  QPushButton* start_;
};

}  // namespace explorer::ui
