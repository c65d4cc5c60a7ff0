#include "ui/main_window.hpp"

#include <QCloseEvent>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScopedValueRollback>

#include "ui/common/file_dialogs.hpp"
#include "ui/menus.hpp"
#include "ui/tabs.hpp"
#include "ui/turn/turn_page.hpp"
#include "ui/video_poker/video_poker_page.hpp"
#include "ui/workspace/file_kind.hpp"

namespace explorer::ui {
namespace {

QString dropped_path(const QDropEvent& event) {
  return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(JobRunner& runner)
    : runner_(runner),
      translation_(settings_.language()),
      tabs_(new Tabs(runner)),
      document_(runner, settings_, *tabs_, *this) {
  theme::apply(settings_.colors());
  setAcceptDrops(true);
  show_tabs();
  connect(&document_.history(), &History::changed, this, &MainWindow::show_title);
  connect(&document_, &Document::open_wanted, this, &MainWindow::open);
  connect(&settings_, &Settings::failed, this, [this](const QString& path, const Error& error) {
    QDialog* box = show_file_error(this, path, error);
    if (is_closing_) box->exec();  // Else it would go with the window, unread.
  });
  settings_.report_unread();
  document_.restore_last_inputs();
  tabs_->go_to(settings_.place());
  if (!restoreGeometry(settings_.geometry())) resize(1280, 770);
}

void MainWindow::show_tabs() {
  // Deleting the old tabs at once stops their jobs.
  delete takeCentralWidget();
  setCentralWidget(tabs_);
  setMenuBar(new Menus(*this));
  show_title();
}

void MainWindow::show_title() {
  setWindowTitle(document_.name() + "[*] – Strategy Explorer");
  setWindowModified(document_.is_modified());
}

// Making the tabs again is simpler than having every widget change its own words.
void MainWindow::set_language(Language language) {
  settings_.set_language(language);
  translation_.emplace(language);
  tabs_ = new Tabs(runner_);
  document_.move_to(*tabs_);
  show_tabs();
}

void MainWindow::set_colors(theme::Scheme scheme) {
  settings_.set_colors(scheme);
  theme::apply(scheme);
}

void MainWindow::open(const QString& path) {
  switch (guess_file_kind(path)) {
    case FileKind::workspace:
      document_.open(path);
      break;
    case FileKind::game:
      tabs_->show_video_poker().open_game(path);
      break;
    case FileKind::study:
      tabs_->show_turn().open_study(QFileInfo(path).absoluteFilePath());
      break;
    case FileKind::ranges:
      tabs_->show_turn().open_ranges(path);
      break;
    case FileKind::report:
      tabs_->show_turn().open_report(path);
      break;
  }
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
