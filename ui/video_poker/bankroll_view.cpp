#include "ui/video_poker/bankroll_view.hpp"

#include "ui/page/bindings.hpp"
#include "ui/video_poker/bankroll_plots.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

BankrollView::BankrollView(VideoPokerModel& model)
    : model_(model.bankroll),
      broke_(Answer::figure("broke", tr("Left unable to bet, at or before the last hand."))),
      royal_first_(Answer::figure("royal-first", tr("A royal comes before you go broke or stop."))),
      ahead_(Answer::figure("ahead", tr("You end with more than you began with."))),
      table_(new TableView("risk", tr("Risk"))),
      final_(new LineChart("final-bankroll", tr("Final bankroll of those not broke"))),
      waiting_(new LineChart("waiting", tr("Waiting for a royal"))),
      royals_(new Label(Tone::plain, tokens::kCaptionText, "royal-chances")) {
  const auto labelled = [](TextInput& input, const QString& label) {
    return labelled_field(input, label, 84);
  };
  table_->setFixedHeight(3 * tokens::kRowHeight);
  session_ = (new Panel(table_))
                 ->titled(tr("Your session"), {labelled(model_.bankroll, tr("Bankroll (coins)")),
                                               labelled(model_.hands, tr("Hands to play"))});
  Panel* ending = (new Panel(final_))->titled(final_->accessibleName());
  Panel* waiting =
      (new Panel(column_of({{waiting_, 1}, royals_}, 0)))
          ->titled(waiting_->accessibleName(), {labelled(model_.hours, tr("Hours played"))});
  arrange({{broke_, 1}, {royal_first_, 1}, {ahead_, 1}},
          column_of({session_, {row_of({{ending, 1}, {waiting, 1}}), 1}}));

  follow(model_.risks, {broke_, royal_first_, ahead_, session_, ending}, [this] {
    if (!model_.risks.answer()) return QString();
    const auto& [play, session] = model_.risks.answer()->request;
    return tr("%1 coins for %2 hands")
               .arg(short_number(session.bankroll), short_number(session.hands)) +
           " · " + PokerWords::play(play);
  });
  follow(model_.wait, {waiting}, [this] {
    const auto& wait = model_.wait.value();
    return wait ? tr("%1 hands an hour").arg(short_number(wait->hands_an_hour)) + " · " +
                      PokerWords::play(wait->play)
                : QString();
  });
}

void BankrollView::refresh() {
  show_risks();
  if (model_.wait.value()) show_wait(*model_.wait.value());
}

void BankrollView::show_risks() {
  const std::array captions{tr("Your chance of going broke"), tr("Of a royal before that"),
                            tr("Of ending ahead")};
  if (!model_.risks.answer()) {
    const QString reason = model_.risks.status().kind == Status::Kind::working
                               ? tr("Calculating…")
                               : tr("Not calculated");
    for (int figure = 0; Answer * answer : {broke_, royal_first_, ahead_})
      answer->wait(captions[figure++], reason);
    return;
  }
  const auto& [trip, risks] = *model_.risks.answer();
  const video_poker::Risk& risk = risks.both.chosen;
  broke_->say(captions[0], percent(risk.broke, 1),
              tr("%1 coins for %2 hands")
                  .arg(short_number(trip.session.bankroll), short_number(trip.session.hands)),
              risk.broke);
  royal_first_->say(captions[1], percent(risk.royal_first, 1), PokerWords::holds(trip.play),
                    risk.royal_first);
  ahead_->say(captions[2], percent(risk.ahead, 1),
              tr("at a meter of %1").arg(short_number(trip.play.royal())), risk.ahead);
  session_->set_hint(PokerWords::wheel_caveat(trip.play.game()));
  table_->set_table(BankrollPlots::risks(trip, risks.both));
  final_->set_plot(BankrollPlots::final_bankroll(trip, risks.bins));
}

void BankrollView::show_wait(const BankrollModel::Wait& wait) {
  QStringList chances;
  for (int count = 0; count <= BankrollPlots::kMostRoyals; ++count)
    chances << BankrollPlots::royals(count) + ' ' + percent(wait.chance(count, wait.hours), 1);
  royals_->setText(chances.join(" · "));
  waiting_->set_plot(BankrollPlots::royals_by_hours(wait));
}

}  // namespace explorer::ui
