#include "ui/workspace/document.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "core/common/try.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/tabs.hpp"
#include "ui/workspace/settings.hpp"

namespace explorer::ui {
namespace {

Result<Workspace> load_workspace(const QString& path) {
  return read_path(path, kMostWorkspaceBytes).and_then(read_workspace);
}

Result<void> store_workspace(const QString& path, const Workspace& workspace) {
  EXPLORER_TRY(const QByteArray bytes, write_workspace(workspace));
  return write_atomically(path, bytes);
}

}  // namespace

Document::Document(JobRunner& runner, Settings& settings, Tabs& tabs, QWidget& window)
    : settings_(settings),
      tabs_(&tabs),
      window_(window),
      defaults_(tabs.inputs()),
      saved_(defaults_),
      first_window_(settings.last_inputs_path() + ".lock"),
      history_([this] { return tabs_->inputs(); },
               [this](const Workspace& workspace) {
                 tabs_->show_change_to(workspace);
                 tabs_->restore(workspace);
               }),
      opening_(runner, nullptr),
      keeping_(runner, nullptr) {
  connect(tabs_, &Tabs::inputs_changed, &history_, &History::note_change);
}

void Document::move_to(Tabs& tabs) {
  tabs.take_over(*tabs_);
  tabs_ = &tabs;
  connect(tabs_, &Tabs::inputs_changed, &history_, &History::note_change);
}

QString Document::name() const {
  return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).fileName();
}

bool Document::is_modified() const { return tabs_->inputs() != saved_; }

// What a file lacks takes its default, so that files from before an input existed still open.
Result<Workspace> Document::checked(const Result<Workspace>& stored) const {
  EXPLORER_CHECK(stored);
  EXPLORER_CHECK(tabs_->check(*stored));
  Workspace whole = defaults_;
  for (const auto& [tab, inputs] : stored->asKeyValueRange()) whole[tab].insert(inputs);
  return whole;
}

void Document::restore_last_inputs() {
  const QString kept = settings_.last_inputs_path();
  first_window_.setStaleLockTime(0);
  if (first_window_.tryLock() && QFileInfo::exists(kept)) {
    if (const auto inputs = checked(load_workspace(kept))) {
      path_ = settings_.workspace();
      // Passing through the tabs spells the file's values as they would be saved.
      if (const auto saved = checked(load_workspace(path_))) {
        tabs_->restore(*saved);
        saved_ = tabs_->inputs();
      }
      tabs_->restore(*inputs);
    } else {
      // Set aside, since this run will write its own.
      QString aside = kept + ".unread";
      for (int copy = 2; QFileInfo::exists(aside); ++copy)
        aside = kept + ".unread-" + QString::number(copy);
      QFile::rename(kept, aside);

      show_file_error(&window_, aside, inputs.error());
    }
  }
  history_.restart();
  if (!first_window_.isLocked()) return;
  settings_.set_workspace(path_);
  connect(&history_, &History::settled, this, &Document::keep_inputs);
}

void Document::set_path(const QString& path) {
  path_ = path;
  if (first_window_.isLocked()) settings_.set_workspace(path_);
  if (!path_.isEmpty()) settings_.add_recent(path_);
}

// After every step, so that a crash loses no more than the last moment. A failure shows at close.
void Document::keep_inputs() {
  keeping_.start([path = settings_.last_inputs_path(), inputs = tabs_->inputs()](
                     const JobContext&) { std::ignore = store_workspace(path, inputs); });
}

void Document::adopt(const QString& path, const Workspace& workspace) {
  tabs_->restore(workspace);
  saved_ = tabs_->inputs();
  set_path(path);
  history_.restart();
}

void Document::start_new() {
  if (may_discard()) adopt({}, defaults_);
}

void Document::ask_and_open() {
  const QString path = ask_open_path(&window_, tr("Workspaces (*.json);;All files (*)"));
  if (!path.isEmpty()) emit open_wanted(path);
}

void Document::open(const QString& path) {
  opening_.run([path](std::stop_token) { return load_workspace(path); },
               [this, path](const Result<Workspace>& stored) {
                 const Result<Workspace> workspace = checked(stored);
                 if (!workspace) {
                   show_file_error(&window_, path, workspace.error());
                   return;
                 }
                 // Queued, since the prompt runs an event loop that jobs deliver into.
                 QTimer::singleShot(0, this, [this, path, workspace] {
                   const QString absolute = QFileInfo(path).absoluteFilePath();
                   const Workspace before = saved_;
                   // Saving over the very file at the prompt makes what was read out of date.
                   if (may_discard() && (absolute != path_ || saved_ == before))
                     adopt(absolute, *workspace);
                 });
               });
}

bool Document::save() { return path_.isEmpty() ? ask_and_save() : save_to(path_); }

bool Document::ask_and_save() {
  const QString path = ask_save_path(&window_, path_.isEmpty() ? "workspace.json" : path_,
                                     tr("Workspaces (*.json)"));
  return !path.isEmpty() && save_to(path);
}

bool Document::save_to(const QString& path) {
  const Workspace inputs = tabs_->inputs();
  if (const auto stored = store_workspace(path, inputs); !stored) {
    show_file_error(&window_, path, stored.error());
    return false;
  }
  saved_ = inputs;
  set_path(path);
  emit history_.changed();
  return true;
}

bool Document::may_discard() {
  if (!is_modified()) return true;
  QMessageBox box(QMessageBox::Question, "Strategy Explorer",
                  tr("Save the changes to %1?").arg(name()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  box.setTextFormat(Qt::PlainText);
  box.button(QMessageBox::Discard)->setText(tr("&Don't save"));
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Document::close() {
  if (!first_window_.isLocked()) return may_discard();
  // An untitled workspace comes back at the next start, so there is nothing to ask.
  if (!path_.isEmpty() && !may_discard()) return false;
  const Workspace inputs = path_.isEmpty() ? tabs_->inputs() : saved_;
  disconnect(&history_, &History::settled, this, nullptr);
  keeping_.abandon_and_wait();
  if (store_workspace(settings_.last_inputs_path(), inputs) || !path_.isEmpty()) return true;
  return may_discard();
}

}  // namespace explorer::ui
