#pragma once

#include "core/video_poker/risk/money.hpp"
#include "ui/models/task.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

enum class MoneyUnit : std::uint8_t { coins, medals, dollars, yen, euros, pounds };
inline bool is_currency(MoneyUnit unit) { return unit > MoneyUnit::medals; }

// What a coin is worth and how fast it is bet, and what the play wins or loses in those terms.
class MoneyModel {
 public:
  struct Account {
    Play play;
    video_poker::Stakes stakes;  // With no doubles, which change none of this.
    video_poker::Pace pace;
    MoneyUnit unit;
    video_poker::Money money;
  };

  explicit MoneyModel(TabModel& tab);
  void follow(Snapshot<Play>& play);

  video_poker::Stakes stakes() const;

  ChoiceInput<MoneyUnit> unit;
  NumberInput coin;  // In a currency.
  NumberInput hands_at_once;
  NumberInput pace;
  NumberInput cash_back;  // In percent.

  Snapshot<Account> account;
};

}  // namespace explorer::ui
