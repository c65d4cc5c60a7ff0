#include "ui/video_poker/money/money_words.hpp"

#include <cmath>

namespace explorer::ui {

QString MoneyWords::unit(MoneyUnit unit) {
  const std::array names{tr("Coins"), tr("Medals"), tr("Dollars"),
                         tr("Yen"),   tr("Euros"),  tr("Pounds")};
  return names.at(static_cast<std::size_t>(unit));
}

QString MoneyWords::amount(MoneyUnit unit, double money) {
  const std::array<QString, 6> patterns{tr("%1 coins"), tr("%1 medals"), "$%1",
                                        tr("¥%1"),      "€%1",           "£%1"};
  const double size = std::abs(money);
  const bool has_cents = is_currency(unit) && unit != MoneyUnit::yen;
  const int decimals = has_cents ? (size < 1000 ? 2 : 0) : (size < 10 ? 1 : 0);
  return (fixed(money, decimals).startsWith('-') ? "−" : "") +
         patterns.at(static_cast<std::size_t>(unit)).arg(fixed(size, decimals));
}

QString MoneyWords::signed_amount(MoneyUnit unit, double money) {
  return (money > 0 ? "+" : "") + amount(unit, money);
}

QString MoneyWords::pace(const MoneyModel::Account& account) {
  const QString deals = short_number(account.pace.deals_an_hour);
  return account.stakes.play == 1
             ? tr("%1 hands an hour").arg(deals)
             : tr("%1 deals an hour, of %2 hands each").arg(deals).arg(account.stakes.play);
}

}  // namespace explorer::ui
