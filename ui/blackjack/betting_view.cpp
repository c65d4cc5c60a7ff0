#include "ui/blackjack/betting_view.hpp"

#include "ui/blackjack/betting_plots.hpp"
#include "ui/blackjack/count_tables.hpp"
#include "ui/blackjack/count_words.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/painting.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

BettingView::BettingView(BlackjackModel& model, const std::function<void()>& show_counting)
    : CountedView(model),
      betting_(model.betting),
      counting_(model.counting),
      win_(Answer::figure("hourly-win",
                          tr("The mean, and one standard deviation of an hour's result. Every ± is "
                             "one standard error of the simulation."))),
      risk_(Answer::figure("risk-of-ruin", tr("The chance of losing the whole bankroll if you play "
                                              "for ever and never change your unit."))),
      long_run_(Answer::figure(
          "n0", tr("N0 is how long it takes for your mean win to reach one standard deviation. "
                   "SCORE is 1,000,000 divided by N0 in rounds: higher is better."))),
      counted_as_(link("counted-as", {}, this, show_counting)),
      ramp_(new TierChart("ramp-chart", tr("Your ramp, and each count's frequency and edge"))),
      use_best_(link("use-best-ramp", tr("Use it"), this,
                     [this] {
                       ramp_->setFocus();  // The link is about to go.
                       counting_.ramp.type(qt_text(to_string(betting_.best.value()->ramp.value())));
                     })),
      best_(new Label(Tone::quiet, tokens::kCaptionText, "best-ramp")),
      progress_(new Label(Tone::quiet, tokens::kCaptionText, "simulated")),
      stop_(link("stop-simulation", {}, this,
                 [this] {
                   betting_.simulation.is_sharpening() ? betting_.simulation.stop()
                                                       : betting_.simulation.resume();
                 })),
      fan_(new LineChart("bankroll-fan", tr("Where your bankroll may be"))),
      penetrations_(new TableView("penetrations", tr("Other penetrations"))) {
  Field* ramp = field_for(counting_.ramp);
  QLayout* sit_out = labelled_field(
      counting_.sit_out_below, tr("Sit out below"), 44,
      tr("Below this count you watch and bet nothing. Leave it blank to play every round."));
  auto* stakes = new Panel(row_of(
      {labelled_field(betting_.unit, tr("Unit"), 76,
                      tr("What one unit of the ramp is worth, in your money.")),
       labelled_field(betting_.bankroll, tr("Bankroll"), 96, tr("In the same money as the unit.")),
       labelled_field(betting_.rounds_an_hour, tr("Rounds an hour"), 56,
                      tr("Those that you sit out count too.")),
       {},
       counted_as_},
      tokens::kPadding));
  counted_as_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  counted_as_->setMinimumWidth(tokens::kSidebarWidth);  // Its text must never widen the window.
  stakes->layout()->setContentsMargins(tokens::kPadding, tokens::kTight, tokens::kTight,
                                       tokens::kTight);
  auto* ramp_panel = new Panel(
      column_of({{ramp_, 1},
                 row_of({labelled_field(betting_.spread, tr("Best ramp from 1 to"), 44,
                                        tr("The ramp in whole units that has the highest SCORE.")),
                         {best_, 1},
                         use_best_})},
                tokens::kTight));
  ramp_panel->titled(label_for(ramp, tr("Ramp"),
                               tr("The bet below all counts, then units@count for each step: 4@2 "
                                  "is four units from +2."),
                               Tone::heading),
                     {{ramp, 100}, sit_out});
  fan_panel_ = (new Panel(fan_))
                   ->titled(tr("Your bankroll"), {labelled_field(betting_.hours, tr("Hours"), 56)});
  penetrations_->fit_rows(20, 20);
  penetrations_->fix_height_to_rows();
  auto* depth_panel = new Panel(column_of({penetrations_, row_of({{progress_, 1}, stop_})}, 0));
  for (QPushButton* action : {use_best_, stop_}) keep_room_when_hidden(*action);
  arrange(
      {{win_, 1}, {risk_, 1}, {long_run_, 1}},
      column_of(
          {stakes,
           {row_of({{ramp_panel, 62}, {holder_of(column_of({{fan_panel_, 1}, depth_panel})), 38}}),
            1}}));

  follow(betting_.simulation, {});
  follow(betting_.figures, {win_, risk_, long_run_, ramp_panel, fan_panel_, depth_panel},
         [this] { return subject(); });
  follow(betting_.best, {});
  connect(ramp_, &TierChart::dragged, this, [this](int category, double bet) {
    const std::vector<CountRow>& rows = betting_.figures.value()->bets.played->value.rows;
    counting_.set_bet(rows[category].count, std::min<double>(bet, Ramp::kMostBet),
                      {rows.front().count, rows.back().count});
  });
}

QString BettingView::subject() const {
  if (!betting_.figures.value()) return {};
  const auto& [played, ramp, stakes] = betting_.figures.value()->bets;
  return QStringList{CountWords::ramp(ramp),
                     tr("unit %1, bankroll %2, %3 rounds an hour")
                         .arg(CountWords::money(stakes.unit), CountWords::money(stakes.bankroll),
                              short_number(stakes.rounds_an_hour)),
                     CountWords::indices(played->request.strategy),
                     CountWords::table(played->request.table)}
      .join(" · ");
}

void BettingView::refresh() {
  if (offers_real_shoe()) return;
  if (!betting_.figures.value()) {
    show_need_of(betting_.figures, tr("What your ramp wins an hour, and what it risks."));
    return;
  }
  const BettingModel::Figures& figures = *betting_.figures.value();
  const BettingModel::Request& request = figures.bets.played->request;
  QStringList played{CountWords::counting(request.table), CountWords::indices(request.strategy)};
  if (const int changed = model().card.counted.value()->changed_cells(); changed > 0)
    played << tr("cells changed: %1").arg(changed);
  if (request.table.setup.rules.charlie > 0) played << tr("no Charlie chased");
  counted_as_->setText(with_minus(played.join(tr(", "))) + "…");
  show_answers(figures);
  show_best(figures);
  show_progress(figures);
  ramp_->set_tiers(BettingPlots::ramp(figures, betting_.spread.value()));
  ramp_->export_as([bets = figures.bets] { return BettingPlots::count_table(bets); });
  fan_->set_plot(BettingPlots::fan(figures));
  fan_->export_as([fan = figures.fan] { return BettingPlots::fan_table(fan); });
  fan_panel_->set_hint(tr("%1 ruined").arg(percent(figures.fan.back().ruined, 1)));
  penetrations_->set_table(CountTables::penetrations(figures));
  penetrations_->mark(static_cast<int>(
      std::ranges::find(figures.by_penetration, request.table.penetration, &Outlook::penetration) -
      figures.by_penetration.begin()));
}

void BettingView::show_answers(const BettingModel::Figures& figures) {
  const Outlook& outlook = figures.outlook;
  const Stakes& stakes = figures.bets.stakes;
  const QString risk = tr("Your risk of ruin");
  const QString long_run = tr("Your long run, N0");
  if (outlook.mean_bet.value == 0) {
    win_->wait(tr("You win an hour"), tr("No bets"),
               tr("No round reaches a count at which you bet"));
    risk_->wait(risk, tr("No bets"));
    long_run_->wait(long_run, tr("No bets"));
    return;
  }
  const Estimate hourly = outlook.win_an_hour;
  win_->say(
      outlook.is_too_close() ? tr("Too close to call yet. Your result an hour")
      : outlook.winning ? tr("You win an hour, at %1 a unit").arg(CountWords::money(stakes.unit))
                        : tr("This game loses. Your result an hour"),
      (outlook.winning ? "+" : "") + CountWords::estimate(hourly),
      tr("An hour's spread is %1").arg(CountWords::estimate(outlook.sd_an_hour)), hourly.value);
  if (!outlook.winning) {
    risk_->say(risk, "100%", tr("No unit is small enough for a losing game"));
    long_run_->wait(long_run, tr("Never ahead"), tr("A losing game has no N0 or SCORE"));
    return;
  }
  const auto& [n0, score, unit] = *outlook.winning;
  risk_->say(risk, CountWords::estimate(outlook.risk_of_ruin * 100, "%"),
             tr("%1% allows a unit of %2")
                 .arg(short_number(100 * stakes.wanted_risk), CountWords::estimate(unit)),
             outlook.risk_of_ruin.value);
  long_run_->say(
      long_run, tr("%1 hours").arg(CountWords::estimate(n0 * (1 / stakes.rounds_an_hour))),
      tr("%1 rounds · SCORE %2").arg(fixed(n0.value, 0), CountWords::estimate(score)), n0.value);
}

void BettingView::show_best(const BettingModel::Figures& figures) {
  const bool is_known = !betting_.best.is_stale();
  const BettingModel::Best best = is_known ? *betting_.best.value() : BettingModel::Best();
  const bool is_used = best.ramp == figures.bets.ramp;
  use_best_->setVisible(best.score && !is_used);
  best_->setText(!is_known     ? QString()
                 : !best.score ? tr("Every such ramp loses")
                 : is_used
                     ? tr("Yours is the best")
                     : tr("SCORE %1 with %2")
                           .arg(CountWords::estimate(*best.score), qt_text(to_string(*best.ramp))));
}

void BettingView::show_progress(const BettingModel::Figures& figures) {
  const bool is_rough = betting_.simulation.is_rough();
  const QString played = fixed(static_cast<double>(figures.outlook.rounds), 0);
  const QString wanted = fixed(static_cast<double>(figures.bets.played->request.rounds), 0);
  progress_->setText(is_rough ? tr("%1 of %2 rounds").arg(played, wanted)
                              : tr("From %1 simulated rounds").arg(played));
  stop_->setText(betting_.simulation.is_sharpening() ? tr("Stop") : tr("Run again"));
  stop_->setVisible(is_rough && !betting_.simulation.is_stale());
}

}  // namespace explorer::ui
