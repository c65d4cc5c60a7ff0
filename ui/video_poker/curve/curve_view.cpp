#include "ui/video_poker/curve/curve_view.hpp"

#include <cmath>

#include "ui/page/bindings.hpp"
#include "ui/video_poker/curve/curve_plots.hpp"
#include "ui/video_poker/curve/curve_tables.hpp"
#include "ui/video_poker/money/money_words.hpp"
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
      overtakes_(new TableView("overtakes", tr("Why the curve bends"))),
      kind_(new Choice(model.curve.chart.name())),
      whole_(box_for(model.curve.whole, tr("Whole curve"))) {
  CurveModel& curve = model.curve;
  chart_panel_ = (new Panel(chart_))->titled(kind_->as_title(tr("Chart")), {whole_});
  connect(kind_, &Choice::chosen, this, [this] { model_.curve.chart.choose(kind_->key()); });
  own_rows_ = curve.own_values.value();
  Panel* listing = make_listing();
  arrange({{payout_, 1}, {frequency_, 1}, {break_even_, 1}},
          column_of({{chart_panel_, 66}, {listing, 34}}));

  follow(model.play, {payout_, frequency_, break_even_});
  follow(curve.charted, {chart_panel_}, [this] { return PokerWords::play(*model_.play.value()); });
  watch_too(curve.wheel);
  follow(curve.listed, {listing}, [this] {
    return model_.curve.listed.value() ? PokerWords::play(model_.curve.listed.value()->play)
                                       : QString();
  });
  for (const Input* input : std::initializer_list<Input*>{&curve.chart, &curve.whole})
    connect(input, &Input::changed, chart_, &LineChart::reset_zoom);
  connect(chart_, &LineChart::picked, this, [this](int step) {
    const Curve& steps = model_.play.value()->curve();
    const bool is_curve =
        model_.curve.chart_of(*model_.play.value()) != CurveModel::Chart::by_wheel;
    if (is_curve && step < std::ssize(steps.steps()))
      model_.play_as_if(steps.round_value(steps.steps()[step]));
  });
}

Panel* CurveView::make_listing() {
  CurveModel& curve = model_.curve;
  strategies_->stretch_column(CurveTables::kChangesColumn);
  overtakes_->allow_sorting();
  Field* from = field_for(curve.stretch_from)->for_number(80);
  Field* to = field_for(curve.stretch_to)->for_number(80);
  Field* own = field_for(curve.own_values);
  own->setFixedWidth(180);
  own->setPlaceholderText(tr("such as 7500 45000"));
  own_values_ = holder_of(row_of(
      {label_for(own, tr("Your own rows"),
                 tr("More strategy values for the table, with spaces between them."), Tone::quiet),
       own}));
  for (Field* field : {from, to, own}) field->setFixedHeight(tokens::kRowHeight);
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
      ->titled(kind->as_title(tr("Table to show")), {own_values_, stretch_});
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
  own_values_->setVisible(!lists_overtakes);
  for (QWidget* part : {static_cast<QWidget*>(overtakes_), stretch_})
    part->setVisible(lists_overtakes);
  const auto& listed = model_.curve.listed.value();
  if (!listed) return;
  if (lists_overtakes) {
    listed_ = listed->overtakes();
    overtakes_->set_table(CurveTables::overtakes(listed->play.game(), listed_));
  } else {
    show_strategies(*listed);
  }
}

void CurveView::show_answers(const Play& play) {
  const Step& chosen = play.chosen();
  const double cost = 100 * play.curve().cost(chosen, play.royal());
  const MoneyModel::Account* account =
      model_.money.account.is_stale() ? nullptr : &*model_.money.account.value();
  QString detail =
      play.is_best() ? PokerWords::holds(play) : tr("%1 points under the best").arg(fixed(cost, 3));
  if (account != nullptr)
    detail = tr("%1: %2 an hour")
                 .arg(detail, MoneyWords::signed_amount(account->unit, account->money.win_an_hour));
  payout_->say(tr("Your payout at a meter of %1").arg(short_number(play.royal())),
               percent(play.payout(chosen), 3), detail, play.payout(chosen));

  const double hours = account == nullptr ? 0 : account->money.cycle_hours.value_or(0);
  frequency_->say(
      tr("One royal in"), PokerWords::royal_every(chosen),
      hours > 0 ? tr("hands: about %1 hours").arg(fixed(hours, hours < 10 ? 1 : 0)) : tr("hands"),
      chosen.royal_every());

  const bool has_cash_back = account != nullptr && account->stakes.cash_back > 0;
  const double even =
      has_cash_back ? account->money.break_even_royal : play.curve().break_even_royal();
  const QString gap = fixed(std::abs(even - play.royal()), 0);
  break_even_->say(
      has_cash_back ? tr("Break-even progressive, with cash back") : tr("Break-even progressive"),
      fixed(even, 0),
      even == 0             ? tr("coins: it wins at any meter")
      : even > play.royal() ? tr("coins: %1 above the meter").arg(gap)
                            : tr("coins: the meter is %1 past it").arg(gap),
      even);
}

void CurveView::show_chart_choice(const Play& play) {
  const auto& options = model_.curve.chart.options();
  Choice::Items items{{options[0].first, chart_->accessibleName()},
                      {options[1].first, tr("Both against the strategy value")}};
  if (play.game().has_wheel())
    items.push_back({options[2].first, tr("Payout and chasing against the wheel")});
  kind_->set_items(items);
  kind_->setCurrentIndex(static_cast<int>(model_.curve.chart_of(play)));
}

void CurveView::show_chart(const Play& play) {
  show_chart_choice(play);
  const CurveModel::Chart kind = model_.curve.chart_of(play);
  const bool is_wheel = kind == CurveModel::Chart::by_wheel;
  whole_->setVisible(!is_wheel);
  chart_panel_->set_hint(is_wheel ? QString()
                                  : tr("each point is a way to play: click one to play it"));
  if (is_wheel) {
    const auto& wheel = model_.curve.wheel.answer();
    if (wheel)
      chart_->set_plot(
          CurvePlots::by_wheel(wheel->request.first, wheel->request.second, wheel->value));
    if (wheel) chart_->export_as({});
    return;
  }
  const CurveScene scene{play, model_.ghost(), model_.pinned_analysis(), model_.curve.whole.value(),
                         model_.money.stakes().cash_back};
  const auto reasons = model_.curve.reasons_for(play);
  chart_->set_plot(kind == CurveModel::Chart::by_frequency
                       ? CurvePlots::payout_by_frequency(
                             scene, reasons ? reasons->landmarks : std::vector<Change>())
                       : CurvePlots::by_strategy_value(scene));
  chart_->export_as([play] {
    std::vector<double> values(play.curve().steps().size());
    std::ranges::transform(play.curve().steps(), values.begin(), &Step::from);
    return CurveTables::strategies(play, values);
  });
}

void CurveView::show_strategies(const CurveModel::Listed& listed) {
  constexpr std::size_t kMostRemembered = 1000;
  const Play& play = listed.play;
  const std::vector<double> values = listed.values();
  Table table = CurveTables::strategies(play, values);
  if (std::exchange(changes_of_, listed.reasons) != listed.reasons ||
      changes_.size() > kMostRemembered)
    changes_.clear();
  for (std::size_t row = 0; row < values.size(); ++row) {
    table.rows[row][0].is_edited = std::ranges::count(listed.own_values, values[row]) > 0;
    if (row == 0 || !listed.reasons) continue;
    const auto [known, is_new] = changes_.try_emplace({values[row - 1], values[row]});
    if (is_new)
      known->second =
          CurveTables::changes(listed.reasons->changes.between(values[row - 1], values[row]));
    table.rows[row][CurveTables::kChangesColumn] = known->second;
  }
  strategies_->set_table(std::move(table));
  const int chosen =
      static_cast<int>(std::ranges::find(values, play.strategy_royal) - values.begin());
  if (strategies_->marked_row() != chosen && !strategies_->hasFocus())
    strategies_->scroll_to(chosen);
  strategies_->mark(chosen);
  if (std::exchange(own_rows_, listed.own_values) != listed.own_values && !own_rows_.empty())
    strategies_->scroll_to(
        static_cast<int>(std::ranges::find(values, own_rows_.back()) - values.begin()));
}

}  // namespace explorer::ui
