#pragma once

#include "ui/models/turn/turn_model.hpp"
#include "ui/practice/practice_view.hpp"

namespace explorer::ui {

class Choice;

class TurnPracticeView : public PracticeView {
  Q_OBJECT

 public:
  TurnPracticeView(TurnModel& model, const std::function<void()>& show_strategy,
                   std::function<void()> show_cards);

 protected:
  void show_options() override;
  QString subject() const override;
  QString coming() const override;

 private:
  QString scope_name(TurnPractice::Scope scope) const;

  TurnModel& model_;
  std::function<void()> show_strategy_;
  Choice* scope_;
  QWidget* stakes_;
};

}  // namespace explorer::ui
