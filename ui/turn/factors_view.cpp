#include "ui/turn/factors_view.hpp"

#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

Choice* measure_choice() {
  Choice::Items items;
  for (const Measure measure : kMeasures)
    items.emplace_back(qt_text(to_string(measure)), TurnWords::measure(measure).name);
  return (new Choice(items))->fit_to_items();
}

FactorsView::FactorsView(Inputs& inputs)
    : measure_(measure_choice()),
      chart_(new BarChart("factor-deltas", tr("Mean delta by factor"))),
      table_(new TableView("factor-table", tr("All measures by factor"))) {
  inputs.add("factor-measure", measure_);
  table_->stretch_column(5);
  table_->fit_rows(20, 20);
  table_->fix_height_to_rows();
  table_->allow_sorting();
  setLayout(column_of({row_of({label_for(measure_, tr("Mean delta by factor")), measure_, {}}),
                       {chart_, 1},
                       table_}));
  connect(measure_, &Choice::chosen, this, [this] { invalidate(); });
}

void FactorsView::refresh(const TurnScene& scene) {
  const Measure measure = kMeasures[measure_->currentIndex()];
  const TurnWords::Style style = TurnWords::measure(measure);
  Bars bars{.sets = {{style.name, {}, theme::solid(theme::Hue::blue)}},
            .value_title = TurnWords::delta_column(measure).title.replace('\n', " (") + ')',
            .decimals = style.decimals};
  for (const FactorSummary& summary : summarize_by_factor(scene.table, scene.rules)) {
    if (!summary.delta[measure]) continue;
    bars.categories << TurnWords::factor(summary.factor).title;
    bars.sets[0].values.push_back(*summary.delta[measure] * style.scale);
  }
  chart_->set_subject(cards_text(scene.table.flop.cards()));
  chart_->set_bars(bars);
  table_->set_table(TurnTables::factors(scene));
}

}  // namespace explorer::ui
