#pragma once

#include <QCheckBox>

#include "ui/design/choice.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::ui {

// Writes the user's own factors, by typing or by clicks.
class OwnFactorsForm : public Form {
  Q_OBJECT

 public:
  explicit OwnFactorsForm(TurnModel& model);

  void refresh();

 private:
  QLayout* builder();
  QString marks_summary(const holdem::OwnFactor& factor) const;

  TurnModel& model_;
  Choice* which_;
  QWidget* remove_;
  Note* marks_;
  QCheckBox* is_term_;
};

}  // namespace explorer::ui
