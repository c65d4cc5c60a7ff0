#include "ui/video_poker/curve_view.hpp"

#include <cmath>

#include "ui/page/bindings.hpp"
#include "ui/video_poker/curve_plots.hpp"
#include "ui/video_poker/tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

CurveView::CurveView(VideoPokerModel& model)
    : model_(model),
      payout_(Answer::figure("payout", tr("The mean pay divided by the bet, with the chosen "
                                          "strategy and the royal at the progressive."))),
      frequency_(Answer::figure("royal-every", tr("With the chosen strategy."))),
      break_even_(Answer::figure("break-even",
                                 tr("The progressive at which the best strategy pays 100%."))),
      chart_(new LineChart("royal-curve", tr("Payout against royal frequency"))),
      strategies_(new TableView("curve-table", tr("Ways to play"))),
      overtakes_(new TableView("overtakes", tr("Why the curve bends"))) {
  CurveModel& curve = model.curve;
  Choice* kind = choice_for(
      curve.chart,
      labels<CurveModel::Chart>(
          {{CurveModel::Chart::by_frequency, chart_->accessibleName()},
           {CurveModel::Chart::by_strategy_value, tr("Both against the strategy value")}}));
  Panel* chart =
      (new Panel(chart_))
          ->titled(kind->as_title(tr("Chart")), {box_for(curve.whole, tr("Whole curve"))});
  chart->set_hint(tr("each point is a way to play: click one to play it"));
  Panel* listing = make_listing();
  arrange({{payout_, 1}, {frequency_, 1}, {break_even_, 1}},
          column_of({{chart, 69}, {listing, 31}}));

  follow(model.play, {payout_, frequency_, break_even_, chart},
         [this] { return PokerWords::play(*model_.play.value()); });
  follow(curve.listed, {listing}, [this] {
    return model_.curve.listed.value() ? PokerWords::play(model_.curve.listed.value()->play)
                                       : QString();
  });
  for (const Input* input : std::initializer_list<Input*>{&curve.chart, &curve.whole})
    connect(input, &Input::changed, chart_, &LineChart::reset_zoom);
  connect(chart_, &LineChart::picked, this, [this](int step) {
    const Curve& steps = model_.play.value()->curve();
    if (step < std::ssize(steps.steps())) model_.play_as_if(steps.round_value(steps.steps()[step]));
  });
}

Panel* CurveView::make_listing() {
  CurveModel& curve = model_.curve;
  strategies_->stretch_column(4);
  overtakes_->allow_sorting();
  Field* from = field_for(curve.stretch_from)->for_number(80);
  Field* to = field_for(curve.stretch_to)->for_number(80);
  for (Field* field : {from, to}) field->setFixedHeight(tokens::kRowHeight);
  stretch_ = holder_of(row_of({label_for(from, tr("Strategy values above"), {}, Tone::quiet), from,
                               label_for(to, tr("up to"), {}, Tone::quiet), to}));
  connect(strategies_, &TableView::opened, this,
          [this](int row) { model_.play_as_if(*strategies_->table().rows[row][0].number); });
  connect(overtakes_, &TableView::opened, this, [this](int row) {
    model_.deal(listed_[row].example);
    emit hand_dealt();
  });
  Choice* kind = choice_for(curve.listing,
                            labels<CurveModel::Listing>(
                                {{CurveModel::Listing::strategies, strategies_->accessibleName()},
                                 {CurveModel::Listing::overtakes, overtakes_->accessibleName()}}));
  return (new Panel(column_of({{strategies_, 1}, {overtakes_, 1}})))
      ->titled(kind->as_title(tr("Table to show")), {stretch_});
}

void CurveView::refresh() {
  if (!model_.play.value()) {
    show_need_of(model_.play);
    return;
  }
  show_answers(*model_.play.value());
  show_chart(*model_.play.value());

  const bool lists_overtakes = model_.curve.listing.value() == CurveModel::Listing::overtakes;
  strategies_->setVisible(!lists_overtakes);
  for (QWidget* part : {static_cast<QWidget*>(overtakes_), stretch_})
    part->setVisible(lists_overtakes);
  const auto& listed = model_.curve.listed.value();
  if (!listed) return;
  if (lists_overtakes) {
    listed_ = listed->overtakes();
    overtakes_->set_table(PokerTables::overtakes(listed->play.game(), listed_));
  } else {
    show_strategies(listed->play);
  }
}

void CurveView::show_answers(const Play& play) {
  const Step& chosen = play.chosen();
  const double cost = 100 * play.curve().cost(chosen, play.royal());
  payout_->say(tr("Your payout at a meter of %1").arg(short_number(play.royal())),
               percent(play.payout(chosen), 3),
               play.is_best() ? PokerWords::holds(play)
                              : tr("%1 points under the best holds").arg(fixed(cost, 3)),
               play.payout(chosen));

  const auto& wait = model_.bankroll.wait;
  const double hours = wait.is_stale() ? 0 : wait.value()->hours_a_royal().value_or(0);
  frequency_->say(
      tr("One royal in"), PokerWords::royal_every(chosen),
      hours > 0 ? tr("hands: about %1 hours").arg(fixed(hours, hours < 10 ? 1 : 0)) : tr("hands"),
      chosen.royal_every());

  const double even = play.curve().break_even_royal();
  const QString gap = fixed(std::abs(even - play.royal()), 0);
  break_even_->say(tr("Break-even progressive"), fixed(even, 0),
                   even > play.royal() ? tr("coins: %1 above the meter").arg(gap)
                                       : tr("coins: the meter is %1 past it").arg(gap),
                   even);
}

void CurveView::show_chart(const Play& play) {
  const CurveScene scene{play, model_.ghost(), model_.pinned_analysis(),
                         model_.curve.whole.value()};
  const auto reasons = model_.curve.reasons_for(play);
  chart_->set_plot(model_.curve.chart.value() == CurveModel::Chart::by_frequency
                       ? CurvePlots::payout_by_frequency(
                             scene, reasons ? reasons->biggest : std::vector<Overtake>())
                       : CurvePlots::by_strategy_value(scene));
  chart_->export_as([play] {
    std::vector<double> values(play.curve().steps().size());
    std::ranges::transform(play.curve().steps(), values.begin(), &Step::from);
    return PokerTables::curve(play, values, {});
  });
}

void CurveView::show_strategies(const Play& play) {
  static const std::map<double, Overtake> none;
  const std::vector<double> values = PokerTables::listed_values(play);
  const auto reasons = model_.curve.reasons_for(play);
  strategies_->set_table(PokerTables::curve(play, values, reasons ? reasons->main : none));
  const int chosen =
      static_cast<int>(std::ranges::find(values, play.strategy_royal) - values.begin());
  if (strategies_->marked_row() != chosen && !strategies_->hasFocus())
    strategies_->scroll_to(chosen);
  strategies_->mark(chosen);
}

}  // namespace explorer::ui
