#include "ui/shell/main_window.hpp"

#include <QCloseEvent>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>

#include "core/files/file_kind.hpp"
#include "ui/blackjack/blackjack_page.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/theme.hpp"
#include "ui/shell/menus.hpp"
#include "ui/shell/tabs.hpp"
#include "ui/turn/turn_page.hpp"
#include "ui/video_poker/video_poker_page.hpp"

namespace explorer::ui {
namespace {

QString dropped_path(const QDropEvent& event) {
  return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(JobRunner& runner)
    : translation_(settings_.language()),
      models_(runner),
      prompts_(*this),
      document_(runner, settings_, models_, prompts_) {
  apply_colors();
  setAcceptDrops(true);
  QCoreApplication::instance()->installEventFilter(this);
  connect(&document_.history(), &History::changed, this, &MainWindow::show_title);
  connect(&settings_, &Settings::failed, this, [this](const QString& path, const Error& error) {
    QDialog* box = show_file_error(this, path, error);
    if (is_closing_) box->exec();  // Else it would go with the window, unread.
  });
  settings_.report_unread();
  models_.turn.set_solves_unasked(settings_.solving() == Solving::unasked);
  // Before the views, so that the engines work while those are made.
  document_.restore_last_inputs();
  make_views();
  tabs_->go_to(settings_.place());
  if (!restoreGeometry(settings_.geometry())) resize(1280, 760);
  fit_to_screen();
}

// The views go first, since they look at the models to the end.
MainWindow::~MainWindow() {
  delete menuBar();
  delete takeCentralWidget();
}

void MainWindow::fit_to_screen() {
  constexpr QSize kRoomForFrame(8, 40);
  if (!isMaximized() && !isFullScreen())
    resize(size().boundedTo(screen()->availableSize() - kRoomForFrame));
}

void MainWindow::make_views() {
  auto* made = new Tabs(models_);
  if (tabs_ != nullptr) made->look_like(*tabs_);
  const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
  // The old ones let go of what they watch before the new ones show.
  delete takeCentralWidget();
  setCentralWidget(tabs_ = made);
  setMinimumSize(QSize(900, 520).boundedTo(screen()->availableSize()));
  if (auto* again = focused.isEmpty() ? nullptr : made->current_page().findChild<QWidget*>(focused))
    again->setFocus();
  connect(&document_, &Document::undoing, made, &Tabs::show_change_to);

  auto* menus = new Menus(document_, *made, settings_);
  connect(menus, &Menus::open_wanted, this, &MainWindow::open);
  connect(menus, &Menus::solve_wanted, this, [this] {
    tabs_->show_turn();
    models_.turn.solve_or_stop();
  });
  connect(menus, &Menus::colors_chosen, this, &MainWindow::set_colors);
  connect(menus, &Menus::solving_chosen, this, &MainWindow::set_solving);
  // Queued, since a new language replaces the menu.
  connect(menus, &Menus::language_chosen, this, [this](Language language) {
    QTimer::singleShot(0, this, [this, language] { set_language(language); });
  });
  delete menuWidget();
  setMenuBar(menus);
  show_title();
}

void MainWindow::show_title() {
  setWindowTitle(document_.name() + "[*] – Strategy Explorer");
  setWindowModified(document_.is_modified());
}

// Making the views again is simpler than having every widget change its own words.
void MainWindow::set_language(Language language) {
  settings_.set_language(language);
  translation_.emplace(language);
  make_views();
}

void MainWindow::set_colors(Colors colors) {
  settings_.set_colors(colors);
  apply_colors();
}

void MainWindow::apply_colors() {
  if (settings_.colors() == Colors::system) {
    theme::apply_system_scheme();
  } else {
    theme::apply(settings_.colors() == Colors::dark ? theme::Scheme::dark : theme::Scheme::light);
  }
}

void MainWindow::set_solving(Solving solving) {
  settings_.set_solving(solving);
  models_.turn.set_solves_unasked(solving == Solving::unasked);
}

void MainWindow::open(const QString& path) {
  switch (guess_file_kind(path_from_utf8(path.toStdString()))) {
    case FileKind::workspace:
      document_.open(path);
      break;
    case FileKind::strategy:
      tabs_->show_blackjack().open_strategy(path);
      break;
    case FileKind::game:
      tabs_->show_video_poker().open_game(path);
      break;
    case FileKind::study:
      tabs_->show_turn().open_study(QFileInfo(path).absoluteFilePath());
      break;
    case FileKind::solve:
      tabs_->show_turn().open_solve(path);
      break;
    case FileKind::tree:
      tabs_->show_turn().open_tree(path);
      break;
    case FileKind::ranges:
      tabs_->show_turn().open_ranges(path);
      break;
    case FileKind::report:
      models_.turn.report.open(path);
      tabs_->show_turn();
      break;
  }
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ThemeChange) apply_colors();
  // Another window may have saved to it.
  if (event->type() == QEvent::WindowActivate) models_.turn.library.reload();
  return QMainWindow::event(event);
}

// macOS tells the application of a double-clicked file, and gives it no argument.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::FileOpen) return QMainWindow::eventFilter(watched, event);
  open(static_cast<QFileOpenEvent*>(event)->file());
  return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(document_.close());
  const QScopedValueRollback closing(is_closing_, true);
  settings_.set_layout(saveGeometry(), tabs_->place());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!dropped_path(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) { open(dropped_path(*event)); }

}  // namespace explorer::ui
