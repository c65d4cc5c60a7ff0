#include "ui/models/video_poker/money_model.hpp"

namespace explorer::ui {

using namespace video_poker;

MoneyModel::MoneyModel(TabModel& tab)
    : unit(tab.inputs(), "money-unit",
           {{"coins", MoneyUnit::coins},
            {"medals", MoneyUnit::medals},
            {"dollars", MoneyUnit::dollars},
            {"yen", MoneyUnit::yen},
            {"euros", MoneyUnit::euros},
            {"pounds", MoneyUnit::pounds}}),
      coin(tab.inputs(), "coin", Pace::kCoinLimits, 1),
      hands_at_once(tab.inputs(), "hands-at-once", Stakes::kPlayLimits, 1),
      pace(tab.inputs(), "hands-an-hour", Pace::kDealsLimits, Pace().deals_an_hour),
      cash_back(tab.inputs(), "cash-back", Stakes::kCashBackPercent, 0) {}

Stakes MoneyModel::stakes() const {
  return {static_cast<int>(hands_at_once.value()), cash_back.value() / 100};
}

void MoneyModel::follow(Snapshot<Play>& play) {
  std::vector<const TextInput*> typed{&hands_at_once, &pace, &cash_back};
  if (is_currency(unit.value())) typed.push_back(&coin);
  if (!account.needs(typed, {&play})) return;
  const Play& now = *play.value();
  const Pace speed{is_currency(unit.value()) ? coin.value() : 1, pace.value()};
  account.set({now, stakes(), speed, unit.value(),
               count_money(now.analysis, now.strategy_royal, stakes(), speed)});
}

}  // namespace explorer::ui
