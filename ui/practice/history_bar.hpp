#pragma once

#include "ui/design/labels.hpp"
#include "ui/models/practice_model.hpp"

class QPushButton;

namespace explorer::ui {

// Whether answers are being kept, and the links that export and clear them.
class HistoryBar : public QWidget {
  Q_OBJECT

 public:
  explicit HistoryBar(PracticeModel& model);
  void refresh();

 private:
  void ask_and_export();
  void ask_and_clear();

  PracticeModel& model_;
  Label* state_;
  QPushButton* set_aside_;
};

}  // namespace explorer::ui
