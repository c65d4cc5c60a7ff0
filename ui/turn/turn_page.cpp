#include "ui/turn/turn_page.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QShortcut>

#include "core/holdem/solver/solve_file.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/turn/cards_view.hpp"
#include "ui/turn/factors_view.hpp"
#include "ui/turn/practice/practice_view.hpp"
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
      strategy_(new StrategyView(model)),
      ranges_(new RangesView(model)),
      studies_(new StudiesView(model)) {
  arrange(sidebar_, solve_status_);
  auto* cards = new CardsView(model);
  auto* factors = new FactorsView(model);
  add_view("cards", tr("Turn cards"), cards);
  add_view("factors", tr("Factors"), factors);
  add_view("strategy", tr("Strategy"), strategy_);
  add_view("ranges", tr("Ranges"), ranges_);
  add_view("studies", tr("Studies"), studies_);
  add_view("practice", tr("Practice"),
           new TurnPracticeView(
               model, [this] { show_view(strategy_); }, [this, cards] { show_view(cards); }));

  const auto show_strategy = [this](Card turn) {
    if (model_.flop().set().contains(turn)) return;
    model_.solve_study_flop();
    if (model_.is_on_flop()) model_.strategy.start_at(turn);
    show_view(strategy_);
  };
  for (TurnsView* view : std::array<TurnsView*, 2>{cards, factors}) {
    connect(view, &TurnsView::turn_picked, this, show_strategy);
    connect(view, &TurnsView::strategy_wanted, this, [this] { show_view(strategy_); });
  }
  connect(&sidebar_->locks_box(), &LocksBox::lock_picked, this, [this](const holdem::Steps& path) {
    model_.strategy.show(path);
    show_view(strategy_);
  });
  connect(&sidebar_->situation_box(), &SituationBox::tree_wanted, this, &TurnPage::open_tree);
  connect(
      &model.solve_files, &SolveFiles::failed, this,
      [this](const QString& path, const Error& error) { show_file_error(window(), path, error); });
  connect(sidebar_, &TurnSidebar::ranges_wanted, this, [this] { show_view(ranges_); });
  connect(studies_, &StudiesView::turns_wanted, this, [this, cards] { show_view(cards); });
  connect(studies_, &StudiesView::strategy_wanted, this, [this] { show_view(strategy_); });
  connect(&sidebar_->situation_box(), &SituationBox::cost_wanted, this,
          [this] { show_cost(BoardCostModel::Kind::whole_range); });
  connect(factors, &FactorsView::cost_wanted, this,
          [this] { show_cost(BoardCostModel::Kind::one_size); });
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
  model_.studies.detail.set(StudyModel::Detail::findings);
  show_view(studies_);
}

void TurnPage::show_cost(BoardCostModel::Kind kind) {
  model_.board_cost.kind.set(kind);
  model_.studies.detail.set(StudyModel::Detail::board_cost);
  show_view(studies_);
}

void TurnPage::open_tree(const QString& path) {
  const Result<std::vector<Message>> notes = model_.open_tree(path);
  if (!notes) {
    show_file_error(window(), path, notes.error());
  } else if (!notes->empty()) {
    show_file_notes(window(), path, tr("The tree is open. This is what differs from the file:"),
                    *notes);
  }
}

void TurnPage::open_solve(const QString& path) {
  model_.open_solve(path);
  show_view(strategy_);
}

void TurnPage::ask_and_open_solve() {
  const QString path = ask_open_path(this, tr("Solves (*.solve);;All files (*)"));
  if (!path.isEmpty()) open_solve(path);
}

void TurnPage::ask_and_save_solve() {
  if (!model_.can_save_solve()) {
    // Showing the strategy solves a remembered spot again, or says what it needs.
    show_view(strategy_);
    show_file_error(
        window(), {},
        {{}, Message("nothing-to-save", "A solve can be saved once the Strategy view shows it.")});
    return;
  }
  const QString path =
      ask_save_path(this, qt_text(to_string(model_.board.value(), "") + holdem::kSolveFileEnding),
                    tr("Solves (*.solve)"));
  if (!path.isEmpty()) model_.save_solve(path);
}

void TurnPage::paste_report() { sidebar_->report_box().paste(); }

void TurnPage::show_inputs() {
  model_.note_shown();
  sidebar_->refresh();
  solve_status_->refresh();
}

}  // namespace explorer::ui
