#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/fold.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

// The upcard, the hand and the table, with its rules, its shoe and the count folded below.
class BlackjackSidebar : public Form {
  Q_OBJECT

 public:
  explicit BlackjackSidebar(BlackjackModel& model);
  void refresh();

 private:
  Form* rules_form(std::initializer_list<blackjack::Setting> settings);
  QWidget* shoe_form();
  QWidget* counting_form();
  void show_counting();
  void show_rules(const blackjack::Setup& setup);
  void show_shoe(const blackjack::Shoe& shoe);

  BlackjackModel& model_;
  Choice* preset_;
  std::map<blackjack::Setting, Choice*> rules_;
  blackjack::PerValue<QWidget*> seen_;
  QWidget* take_back_ = nullptr;
  Fold* main_rules_ = nullptr;
  Fold* more_rules_ = nullptr;
  Fold* shoe_ = nullptr;
  Fold* counting_ = nullptr;
  QWidget* own_tags_ = nullptr;
};

}  // namespace explorer::ui
