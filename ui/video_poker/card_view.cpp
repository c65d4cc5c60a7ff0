#include "ui/video_poker/card_view.hpp"

#include "ui/common/busy_overlay.hpp"
#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/video_poker/card_sheet.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

using namespace video_poker;

CardView::CardView(JobRunner& runner)
    : job_(new Job(runner, this)),
      summary_(new Note(Note::Tone::plain)),
      lines_(new TableView("poker-card", tr("Strategy card"))),
      exceptions_(new TableView("card-exceptions", tr("Costliest exceptions"))) {
  summary_->setObjectName("card-summary");
  lines_->stretch_column(2);
  lines_->fit_rows(19, 19);
  exceptions_->fit_rows(19, 19);

  setLayout(column_of({summary_,
                       {lines_, 3},
                       new Note(Note::Tone::quiet, PokerSheet::key()),
                       new Note(Note::Tone::heading, tr("Costliest exceptions")),
                       {exceptions_, 1}}));
  new BusyOverlay(*job_, this);
  connect(lines_, &TableView::opened, this, [this](int row) {
    auto section = card_.sections.begin();
    for (; row >= std::ssize(section->lines); ++section)
      row -= static_cast<int>(section->lines.size());
    emit hand_picked(section->lines[row].example);
  });
  connect(exceptions_, &TableView::opened, this,
          [this](int row) { emit hand_picked(card_.exceptions[row].example); });
}

void CardView::refresh(const PokerScene& scene) {
  job_->run(
      [scene](std::stop_token stop) {
        return strategy_card(scene.analysis, scene.strategy_royal, stop);
      },
      [this, scene](const Result<StrategyCard>& card) {
        card_ = card.value();
        show_card(scene);
      });
}

void CardView::show_card(const PokerScene& scene) {
  summary_->say(PokerSheet::summary(scene, card_));
  lines_->set_table(PokerTables::card(card_));
  exceptions_->set_table(PokerTables::card_exceptions(card_));
}

}  // namespace explorer::ui
