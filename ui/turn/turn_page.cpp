#include "ui/turn/turn_page.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QShortcut>

#include "ui/turn/cards_view.hpp"
#include "ui/turn/factors_view.hpp"
#include "ui/turn/ranges_view.hpp"
#include "ui/turn/sidebar.hpp"
#include "ui/turn/solve_status.hpp"
#include "ui/turn/strategy_view.hpp"
#include "ui/turn/study/studies_view.hpp"

namespace explorer::ui {

TurnPage::TurnPage(TurnModel& model)
    : Page(model, "turn"),
      model_(model),
      sidebar_(new TurnSidebar(model)),
      solve_status_(new SolveStatus(model)),
      ranges_(new RangesView(model)),
      studies_(new StudiesView(model)) {
  arrange(sidebar_, solve_status_);
  auto* cards = new CardsView(model);
  auto* factors = new FactorsView(model);
  auto* strategy = new StrategyView(model);
  add_view("cards", tr("Turn cards"), cards);
  add_view("factors", tr("Factors"), factors);
  add_view("strategy", tr("Strategy"), strategy);
  add_view("ranges", tr("Ranges"), ranges_);
  add_view("studies", tr("Studies"), studies_);

  const auto show_strategy = [this, strategy](Card turn) {
    if (model_.flop.value().set().contains(turn)) return;
    model_.strategy.start_at(turn);
    show_view(strategy);
  };
  connect(cards, &CardsView::turn_picked, this, show_strategy);
  connect(factors, &FactorsView::turn_picked, this, show_strategy);
  connect(sidebar_, &TurnSidebar::ranges_wanted, this, [this] { show_view(ranges_); });
  connect(studies_, &StudiesView::flop_shown, this, [this, cards] { show_view(cards); });
  connect(studies_, &StudiesView::held_up, this, &TurnPage::show_field);
  connect(&sidebar_->report_box(), &ReportBox::add_to_study, this, [this] {
    show_view(studies_);
    studies_->add_report();
  });
  // A field keeps this key for itself.
  new QShortcut(QKeySequence::Paste, this, this, [this] {
    if (!model_.take_pasted(QGuiApplication::clipboard()->text())) paste_report();
  });
}

void TurnPage::open_ranges(const QString& path) {
  model_.open_ranges(path);
  show_view(ranges_);
}

void TurnPage::open_study(const QString& path) {
  model_.studies.study.open(path);
  show_view(studies_);
}

void TurnPage::paste_report() { sidebar_->report_box().paste(); }

void TurnPage::show_inputs() {
  model_.note_shown();
  sidebar_->refresh();
  solve_status_->refresh();
}

}  // namespace explorer::ui
