#include "ui/video_poker/money/money_form.hpp"

#include "core/video_poker/risk/meter.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/money/money_words.hpp"

namespace explorer::ui {

MoneyForm::MoneyForm(VideoPokerModel& model)
    : model_(model), meter_answer_(new Note(Tone::quiet, "meter-chance")) {
  MoneyModel& money = model.money;
  add(tr("Count in"), choice_for(money.unit, MoneyWords::unit));
  coin_ = add(tr("One coin is worth"), field_for(money.coin)->for_number());
  add(tr("Hands at once"), field_for(money.hands_at_once)->for_number(),
      tr("1 to 100. They share the deal and the hold, and each draws for itself."));
  add(tr("Deals an hour"), field_for(money.pace)->for_number());
  add(tr("Cash back %"), field_for(money.cash_back)->for_number(), tr("Of the coins bet."));

  BankrollModel& bankroll = model.bankroll;
  add(tr("Meter starts at"), meter_start_ = field_for(bankroll.meter_start)->for_number());
  add(tr("Mean at a hit"), meter_mean_ = field_for(bankroll.meter_mean)->for_number(),
      tr("Left blank, this is the progressive."));
  add(tr("Meter to reach"), field_for(bankroll.meter_target)->for_number(),
      tr("The meter grows steadily, so its value at a hit is its start plus an exponential."));
  add_wide(meter_answer_);
}

QString MoneyForm::summary() const {
  const auto& account = model_.money.account.value();
  if (!account) return {};
  QStringList words{is_currency(account->unit)
                        ? tr("%1 a coin").arg(MoneyWords::amount(account->unit, account->pace.coin))
                        : MoneyWords::unit(account->unit),
                    MoneyWords::pace(*account)};
  if (account->stakes.cash_back > 0)
    words << tr("%1% cash back").arg(short_number(100 * account->stakes.cash_back));
  return words.join(" · ");
}

void MoneyForm::refresh() {
  const BankrollModel& bankroll = model_.bankroll;
  coin_->setVisible(is_currency(model_.money.unit.value()));
  meter_start_->setPlaceholderText(plain_number(usual_meter_start(model_.game.value())));
  meter_mean_->setPlaceholderText(plain_number(model_.game.value().royal()));
  const auto& meter = bankroll.meter.value();
  meter_answer_->say(bankroll.meter.is_stale() ? tr("Waiting for good inputs.")
                     : meter->chance
                         ? tr("The meter reaches %1 in %2 of its cycles.")
                               .arg(short_number(meter->target), percent(*meter->chance, 1))
                         : tr("Give a mean above the start: with this one the meter never grows."));
}

}  // namespace explorer::ui
