#include "ui/blackjack/practice/hourly.hpp"

#include "ui/blackjack/count_words.hpp"

namespace explorer::ui {

Stage::Terms Hourly::terms(const QString& share, const BettingModel& betting, double units) {
  const double bet = units * betting.unit.value();
  const double rounds = betting.rounds_an_hour.value();
  Stage::Terms terms{share, tr("Money that this costs you an hour"),
                     tr("at %1 rounds of %2").arg(short_number(rounds), CountWords::money(bet))};
  if (!betting.unit.problem() && !betting.rounds_an_hour.problem())
    terms.amount = [an_hour = bet * rounds](double loss) { return fixed(loss * an_hour, 2); };
  return terms;
}

}  // namespace explorer::ui
