#include "ui/video_poker/money/bankroll_view.hpp"

#include <QHeaderView>

#include "ui/page/bindings.hpp"
#include "ui/video_poker/money/bankroll_plots.hpp"
#include "ui/video_poker/money/bankroll_tables.hpp"
#include "ui/video_poker/money/money_words.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

BankrollView::BankrollView(VideoPokerModel& model)
    : model_(model.bankroll),
      account_(model.money.account),
      hourly_(Answer::figure(
          "hourly",
          tr("On average, with the cash back. Set the coin and the pace under Money and pace."))),
      broke_(Answer::figure("broke", tr("Left unable to bet, at or before the last hand."))),
      royal_first_(Answer::figure("royal-first", tr("A royal comes before you go broke or stop."))),
      risks_(new TableView("risk", tr("Risk"))),
      money_(new TableView("money", tr("In the long run"))),
      final_(new LineChart("final-bankroll", tr("Final bankroll of those not broke"))),
      waiting_(new LineChart("waiting", tr("Waiting for a royal"))),
      royals_(new TableView("royal-chances", tr("Royals in your hours"))),
      tournament_(new LineChart("tournament", tr("A tournament's target"))),
      verdict_(new Label(Tone::heading, tokens::kBodyText, "tournament-verdict")),
      terms_(new Label(Tone::quiet, tokens::kCaptionText, "tournament-terms")) {
  risks_->fix_height_to_rows();
  royals_->fix_height_to_rows();
  money_->horizontalHeader()->hide();

  money_->fit_rows(20, 36);
  trip_ =
      (new Panel(risks_))
          ->titled(
              tr("Your trip"),
              {labelled_field(model_.bankroll, tr("Bankroll (coins)"), 76),
               labelled_field(model_.hands, tr("Deals"), 76),
               labelled_field(model_.doubles, tr("Doubles"), 40,
                              tr("Each win is staked on a fair double up to this many times. The "
                                 "payout stays, and the risk widens.")),
               labelled_field(
                   model_.kept_above, tr("on wins up to"), 64,
                   tr("A win over this many coins is kept. Left blank, every win is doubled."))});
  Panel* money =
      (new Panel(money_))
          ->titled(money_->accessibleName(),
                   {labelled_field(model_.ruin_risk, tr("Risk %"), 52,
                                   tr("The chance of ever going broke that you would accept."))});
  charts_ = make_charts();
  arrange({{hourly_, 1}, {broke_, 1}, {royal_first_, 1}},
          column_of({trip_, {row_of({{money, 40}, {charts_, 60}}), 1}}));

  follow(account_, {hourly_});
  follow(model_.risks, {broke_, royal_first_, trip_}, [this] { return trip_subject(); });
  follow(model_.wanted_ruin, {money}, [this] {
    const auto& account = account_.value();
    return account ? MoneyWords::pace(*account) + " · " + PokerWords::play(account->play)
                   : QString();
  });
  follow(model_.charted, {charts_}, [this] { return chart_subject(); });
  watch_too(model_.royals);
  watch_too(model_.tournament);
  connect(tournament_, &LineChart::picked, this, [this, &model](int point) {
    model.play_as_if(model_.tournament.answer()->value.tries[point].strategy_royal);
  });
}

Panel* BankrollView::make_charts() {
  using enum BankrollModel::Chart;
  QWidget* hours = holder_of(labelled_field(model_.hours, tr("Hours played"), 64));
  QWidget* target = holder_of(
      row_of({labelled_field(
                  model_.target, tr("Target (coins)"), 76,
                  tr("The bankroll to reach within the trip's deals, playing one hand at a time.")),
              box_for(model_.free_bets, tr("Wins only"),
                      tr("Bets are free, and the target is the sum of the wins."))}));
  parts_ = {{final_bankroll, {final_}},
            {waiting, {waiting_, royals_, hours}},
            {tournament, {verdict_, terms_, tournament_, target}}};
  Choice* kind = choice_for(
      model_.chart, labels<BankrollModel::Chart>({{final_bankroll, final_->accessibleName()},
                                                  {waiting, waiting_->accessibleName()},
                                                  {tournament, tournament_->accessibleName()}}));
  return (new Panel(column_of(
              {{final_, 1}, {waiting_, 1}, royals_, verdict_, terms_, {tournament_, 1}}, 0)))
      ->titled(kind->as_title(tr("Chart")), {hours, target});
}

QString BankrollView::trip_subject() const {
  if (!model_.risks.answer()) return {};
  const BankrollModel::Trip& trip = model_.risks.answer()->request;
  return BankrollTables::trip(trip) + " · " + PokerWords::play(trip.play);
}

QString BankrollView::chart_subject() const {
  if (model_.chart.value() == BankrollModel::Chart::final_bankroll) return trip_subject();
  if (model_.chart.value() == BankrollModel::Chart::waiting) {
    const auto& wait = model_.wait.value();
    return wait ? tr("%1 hours").arg(short_number(wait->hours)) + " · " +
                      MoneyWords::pace(wait->account) + " · " + PokerWords::play(wait->account.play)
                : QString();
  }
  if (!model_.tournament.answer()) return {};
  const auto& [play, stakes, rules] = model_.tournament.answer()->request;
  return (rules.bankroll
              ? tr("From %1 coins to %2 within %3 hands").arg(short_number(*rules.bankroll))
              : tr("Wins of %1 coins within %2 hands"))
             .arg(short_number(rules.target), short_number(rules.hands)) +
         BankrollTables::doubles(stakes) + " · " + PokerWords::play(play);
}

void BankrollView::refresh() {
  for (const auto& [chart, parts] : parts_) {
    for (QWidget* part : parts) part->setVisible(chart == model_.chart.value());
  }
  show_money();
  show_risks();
  show_wait();
  show_tournament();
}

void BankrollView::show_money() {
  if (!account_.value()) return hourly_->wait(tr("Your win an hour"), tr("Calculating…"));
  const MoneyModel::Account& account = *account_.value();
  const double win = account.money.win_an_hour;
  hourly_->say(win < 0 ? tr("Your loss an hour") : tr("Your win an hour"),
               MoneyWords::amount(account.unit, std::abs(win)), MoneyWords::pace(account), win);
  const auto& risks = model_.risks.answer();
  money_->set_table(BankrollTables::money(
      account, risks && !model_.risks.is_stale() ? &risks->value.both : nullptr,
      model_.wanted_ruin.value()));
}

void BankrollView::show_risks() {
  const std::array captions{tr("Your chance of going broke"), tr("Of a royal before that")};
  if (!model_.risks.answer()) {
    const QString reason = model_.risks.status().kind == Status::Kind::working
                               ? tr("Calculating…")
                               : tr("Not calculated");
    broke_->wait(captions[0], reason);
    royal_first_->wait(captions[1], reason);
    return;
  }
  const auto& [trip, risks] = *model_.risks.answer();
  const video_poker::Risk& risk = risks.both.chosen;
  broke_->say(captions[0], percent(risk.broke, 1), BankrollTables::trip(trip), risk.broke);
  royal_first_->say(captions[1], percent(risk.royal_first, 1), PokerWords::holds(trip.play),
                    risk.royal_first);
  QStringList hints;
  if (const auto& account = account_.value(); account && is_currency(account->unit))
    hints << tr("a bankroll of %1")
                 .arg(
                     MoneyWords::amount(account->unit, trip.session.bankroll * account->pace.coin));
  if (trip.play.game().has_wheel()) hints << tr("the wheel at its mean");
  trip_->set_hint(hints.join(" · "));
  trip_->setToolTip(tooltip(PokerWords::wheel_caveat(trip.play.game())));
  risks_->set_table(BankrollTables::risks(trip, risks.both));
  final_->set_plot(BankrollPlots::final_bankroll(trip, risks));
}

void BankrollView::show_wait() {
  if (!model_.wait.value()) return;
  royals_->set_table(BankrollTables::royals(*model_.wait.value()));
  waiting_->set_plot(BankrollPlots::royals_by_hours(*model_.wait.value()));
}

void BankrollView::show_tournament() {
  if (!model_.tournament.answer()) return verdict_->setText(tr("Trying strategy values…"));
  const video_poker::TargetChances& found = model_.tournament.answer()->value;
  verdict_->setText(tr("Your chance is %1. The highest is %2, at a strategy value of %3.")
                        .arg(percent(found.chosen.chance, 2), percent(found.best.chance, 2),
                             short_number(found.best.strategy_royal)));
  terms_->setText(tr("Within %1 hands, played one at a time and with no cash back.")
                      .arg(short_number(model_.tournament.answer()->request.tournament.hands)));
  tournament_->set_plot(BankrollPlots::tournament(found));
}

}  // namespace explorer::ui
