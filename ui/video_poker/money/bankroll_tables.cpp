#include "ui/video_poker/money/bankroll_tables.hpp"

#include "ui/video_poker/money/money_words.hpp"

namespace explorer::ui {

using namespace video_poker;

QString BankrollTables::doubles(const Stakes& stakes) {
  return stakes.doubles == 0 ? QString() : " · " + tr("doubles: %1").arg(stakes.doubles);
}

QString BankrollTables::trip(const BankrollModel::Trip& trip) {
  const QString coins = short_number(trip.session.bankroll);
  const QString deals = short_number(trip.session.hands);
  return (trip.stakes.play == 1
              ? tr("%1 coins for %2 hands").arg(coins, deals)
              : tr("%1 coins for %2 deals of %3 hands").arg(coins, deals).arg(trip.stakes.play)) +
         doubles(trip.stakes);
}

Table BankrollTables::risks(const BankrollModel::Trip& trip, const RiskComparison& all) {
  const QString quantile_tip =
      tr("The final bankroll, in coins, that this share of sessions does not pass.");
  Table table{{{tr("Strategy")},
               {tr("Go broke %"), tr("Left unable to bet, at or before the last hand.")},
               {tr("Royal first %"), tr("A royal comes before you go broke or stop.")},
               {tr("End ahead %"), tr("You end with more than you began with.")},
               {tr("Worst 5% (coins)"), quantile_tip},
               {tr("Median (coins)"), quantile_tip},
               {tr("Top 5% (coins)"), quantile_tip}}};
  const auto add = [&](const Cell& name, const Risk& risk) {
    table.rows.push_back({name, percent_cell(risk.broke, 3), percent_cell(risk.royal_first, 3),
                          percent_cell(risk.ahead, 3), number_cell(risk.quantile(0.05), 0),
                          number_cell(risk.quantile(0.5), 0), number_cell(risk.quantile(0.95), 0)});
  };
  const QString chasing = tr("Chasing the royal");
  const QString doubling = tr("Doubling");
  if (!all.is_best)
    add({all.only_chasing          ? tr("Chasing and doubling")
         : trip.stakes.doubles > 0 ? doubling
                                   : chasing},
        all.chosen);
  if (all.only_chasing) add({chasing}, *all.only_chasing);
  if (all.only_doubling) add({doubling}, *all.only_doubling);
  add({.text = tr("Best payout"), .tip = tr("The best holds, and no doubles."), .best = true},
      all.best);
  return table;
}

Table BankrollTables::money(const MoneyModel::Account& account, const RiskComparison* risks,
                            std::optional<double> wanted_ruin) {
  const auto& [play, stakes, pace, unit, figures] = account;
  Table table{{{tr("Figure")}, {tr("Amount")}}};
  const auto add = [&](const QString& name, const QString& text, std::optional<double> number,
                       const QString& tip = {}) {
    table.rows.push_back({{.text = name, .tip = tip}, {.text = text, .number = number}});
  };
  const auto add_money = [&, in = unit](const QString& name, double money,
                                        const QString& tip = {}) {
    add(name, MoneyWords::amount(in, money), money, tip);
  };
  // Meters and bankrolls are typed in coins.
  const auto add_coins = [&](const QString& name, double coins, const QString& tip) {
    const QString text = tr("%1 coins").arg(fixed(coins, 0));
    add(name,
        is_currency(account.unit)
            ? text + " = " + MoneyWords::amount(account.unit, coins * account.pace.coin)
            : text,
        coins, tip);
  };
  add_money(tr("Bet an hour"), figures.bet_an_hour);
  add(stakes.cash_back > 0 ? tr("Payout with cash back") : tr("Payout"),
      percent(figures.expected_return, 3), 100 * figures.expected_return);
  add_coins(tr("Break-even meter"), figures.break_even_royal,
            tr("With the best holds, and the cash back."));
  if (figures.cycle_cost) {
    add_money(
        tr("Cost of a royal's cycle"), *figures.cycle_cost,
        tr("What you lose on average from one royal to the next, the royal itself left out."));
    add(tr("Length of a cycle"), tr("%1 hours").arg(fixed(*figures.cycle_hours, 1)),
        figures.cycle_hours);
  }
  if (risks == nullptr || !wanted_ruin) return table;
  add_money(tr("An hour's standard deviation"), deviation_an_hour(risks->deviation, pace));
  const QString name = tr("Bankroll for %1% ruin").arg(short_number(100 * *wanted_ruin));
  const QString tip =
      tr("Of ever going broke, in play that never ends. Only a game that pays over 100% has one.");
  if (const std::optional<double> coins = risks->ruin.bankroll_for(*wanted_ruin)) {
    add_coins(name, *coins, tip);
  } else {
    add(tr("No bankroll lasts"), {}, std::nullopt, tip);
  }
  return table;
}

Table BankrollTables::royals(const BankrollModel::Wait& wait) {
  constexpr int kShown = 6;
  const RoyalCounts counts = wait.counts(wait.hours);
  const int first =
      std::clamp(static_cast<int>(counts.mean()) - kShown / 2, 0, counts.most() + 1 - kShown);
  Table table{{{tr("Royals")}}, {{{tr("Exactly %")}}, {{tr("At least %")}}}};
  for (int royals = first; royals < first + kShown; ++royals) {
    table.columns.push_back({QString::number(royals)});
    table.rows[0].push_back(percent_cell(counts.exactly(royals), 1));
    table.rows[1].push_back(percent_cell(counts.at_least(royals), 1));
  }
  return table;
}

}  // namespace explorer::ui
