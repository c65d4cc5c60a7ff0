#pragma once

#include <QDialog>

#include "core/holdem/study/flop_list.hpp"
#include "ui/design/encoding_choice.hpp"
#include "ui/models/text_input.hpp"

class QPlainTextEdit;
class QPushButton;

namespace explorer::ui {

// Asks which flops to compute, and whether to solve them.
class NewStudyDialog : public QDialog {
  Q_OBJECT

 public:
  // `solvable` says whether a study can solve the window's game.
  explicit NewStudyDialog(QWidget* parent, Result<void> solvable = {});

  // An empty encoding is detected.
  void open_list(const QString& path, const std::string& encoding = {});
  holdem::FlopList flops() const;  // Once it is accepted.
  bool equity_only() const { return equity_only_.value(); }

 private:
  enum class Kind : std::uint8_t { sample, all, list };

  Result<holdem::FlopListReading> listed() const;
  void show_choice();
  static QString summary_of(const holdem::FlopListReading& list);

  Result<void> solvable_;
  Inputs inputs_;
  ChoiceInput<Kind> kind_;
  NumberInput count_;
  NumberInput seed_;
  Flag equity_only_;
  QString path_;
  QWidget* sample_ = nullptr;
  QPlainTextEdit* list_;
  EncodingChoice* encoding_;
  Note* problem_;
  Note* notes_;
  QPushButton* start_;
};

}  // namespace explorer::ui
