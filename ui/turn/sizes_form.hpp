#pragma once

#include "ui/design/field.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::ui {

// The pot, the sizes, the rake and how finely to solve, with what that will take.
class SizesForm : public Form {
  Q_OBJECT

 public:
  explicit SizesForm(TurnModel& model);
  void refresh();

 private:
  struct Row {
    holdem::SolveSetting setting;
    QString label;
    QString tip;
  };
  std::vector<Row> rows() const;

  TurnModel& model_;
  std::map<holdem::SolveSetting, Field*> fields_;
  Note* cost_;
};

}  // namespace explorer::ui
