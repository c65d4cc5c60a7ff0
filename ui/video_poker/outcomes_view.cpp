#include "ui/video_poker/outcomes_view.hpp"

#include <cmath>

#include "ui/common/busy_overlay.hpp"
#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

OutcomesView::OutcomesView(JobRunner& runner)
    : job_(new Job(runner, this)),
      variance_(new Note(Note::Tone::plain)),
      table_(new TableView("outcomes", tr("Outcomes"))) {
  table_->fit_rows(22, 30);
  setLayout(column_of({variance_, {table_, 1}}));
  new BusyOverlay(*job_, this);
}

void OutcomesView::refresh(const PokerScene& scene) {
  job_->run([scene](std::stop_token) { return scene.analysis.outcomes(scene.strategy_royal); },
            [this, wheel = scene.game().has_wheel()](const video_poker::OutcomeTable& outcomes) {
              table_->set_table(PokerTables::outcomes(outcomes));
              variance_->say(
                  tr("The variance is %1, so one hand's standard deviation is %2 bets.")
                      .arg(fixed(outcomes.variance, 3), fixed(std::sqrt(outcomes.variance), 3)) +
                  (wheel ? ' ' + tr("The wheel counts as its mean, so its own spread is left out.")
                         : QString()));
            });
}

}  // namespace explorer::ui
