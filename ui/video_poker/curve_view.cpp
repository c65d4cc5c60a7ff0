#include "ui/video_poker/curve_view.hpp"

#include <QCheckBox>
#include <set>

#include "core/video_poker/risk/waiting.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/video_poker/curve_plots.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

CurveView::CurveView(Inputs& inputs)
    : mode_(new Choice({{"frequency", tr("Payout against royal frequency")},
                        {"strategy-value", tr("Both against the strategy value")}})),
      whole_(new QCheckBox(tr("Whole curve"))),
      chart_(new LineChart("royal-curve", tr("Royal frequency against payout"))),
      table_(new TableView("curve-table", tr("The curve as a table"))) {
  mode_->setAccessibleName(tr("Chart"));
  table_->stretch_column(4);
  table_->fit_rows(20, 20);
  inputs.add("curve-chart", mode_);
  inputs.add("whole-curve", whole_);
  auto* hint = new Note(
      Note::Tone::quiet,
      tr("Click the curve to play that strategy. The wheel zooms; a double click goes back."));
  hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  setLayout(
      column_of({row_of({mode_->fit_to_items(), whole_, {hint, 1}}), {chart_, 5}, {table_, 2}}));

  const auto reframe = [this] {
    chart_->reset_zoom();
    invalidate();
  };
  connect(mode_, &Choice::chosen, this, reframe);
  connect(whole_, &QCheckBox::toggled, this, reframe);
  connect(chart_, &LineChart::picked, this, [this](int step) {
    emit strategy_picked(scene()->curve().round_value(scene()->curve().steps()[step]));
  });
  connect(table_, &TableView::opened, this,
          [this](int row) { emit strategy_picked(*table_->table().rows[row][0].number); });
}

void CurveView::digest_reasons(const PokerScene& scene) {
  constexpr std::size_t kBigSteps = 7;
  digested_ = scene.reasons;
  main_reasons_.clear();
  big_steps_.clear();
  if (!digested_) return;
  double low = 0;
  for (const double value : video_poker::usual_strategy_values()) {
    const auto overtakes = digested_->between(std::exchange(low, value), value, 0);
    if (overtakes.empty()) continue;
    main_reasons_[value] = translated(overtakes.front().text);
    big_steps_.push_back(overtakes.front());
  }
  std::ranges::stable_sort(big_steps_, std::greater(), &video_poker::Overtake::royal_chance_added);
  std::set<std::string> seen;
  std::erase_if(big_steps_, [&](const video_poker::Overtake& step) {
    return seen.size() == kBigSteps || !seen.insert(step.text.text()).second;
  });
}

void CurveView::refresh(const PokerScene& scene) {
  if (scene.reasons != digested_) digest_reasons(scene);
  chart_->set_subject(scene.title());
  chart_->set_plot(mode_->key() == "frequency"
                       ? CurvePlots::payout_by_frequency(scene, whole_->isChecked(), big_steps_)
                       : CurvePlots::by_strategy_value(scene, whole_->isChecked()));
  table_->set_table(PokerTables::curve(scene, main_reasons_));
  const std::vector<double> values = PokerTables::listed_values(scene);
  table_->select(
      static_cast<int>(std::ranges::upper_bound(values, scene.strategy_royal) - values.begin()) - 1,
      0);
}

}  // namespace explorer::ui
