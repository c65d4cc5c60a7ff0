#pragma once

#include <map>

#include "core/blackjack/exact/rule_effects.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

class Choice;
class Field;
class Note;

// One dropdown for each rule, with what each other value would do to the edge under it.
class RulesPanel : public Form {
  Q_OBJECT

 public:
  RulesPanel();

  Field* payout() const { return payout_; }

  void show_setup(const blackjack::Setup& setup);
  void show_effects(blackjack::Setting setting, const std::vector<blackjack::RuleEffect>& effects);
  void fade_effects();

 signals:
  void edited(blackjack::Setting setting, const std::string& value);

 private:
  std::map<blackjack::Setting, Choice*> choices_;
  std::map<blackjack::Setting, Note*> effects_;
  Field* payout_;
};

}  // namespace explorer::ui
