#pragma once

#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::ui {

// This board's locks, each with the way to it and a way to remove it.
class LocksBox : public Form {
  Q_OBJECT

 public:
  explicit LocksBox(TurnModel& model);

  void refresh();
  QString summary() const;

 signals:
  void lock_picked(const explorer::holdem::Steps& path);

 private:
  using Listed = std::vector<std::pair<QString, QString>>;  // Each one's words, and its problem.

  void add_row(std::size_t place, const QString& words, const QString& problem);

  TurnModel& model_;
  QWidget* clear_;
  Form* list_;
  QWidget* clear_others_;
  Listed listed_;
};

}  // namespace explorer::ui
