#include "ui/models/workspace/document.hpp"

#include <QFile>
#include <QFileInfo>

#include "core/common/try.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/models/workspace/models.hpp"

namespace explorer::ui {

Document::Document(JobRunner& runner, Settings& settings, Models& models, Prompter& prompter)
    : settings_(settings),
      models_(models),
      prompter_(prompter),
      defaults_(models.inputs()),
      saved_(defaults_),
      first_window_(settings.last_inputs_path() + ".lock"),
      history_([this] { return models_.inputs(); },
               [this](const Workspace& workspace) {
                 emit undoing(workspace);
                 models_.restore(workspace);
               }),
      opening_(runner),
      keeping_(runner) {
  connect(&models, &Models::edited, &history_, &History::note_change);
}

QString Document::name() const {
  return file_.path.isEmpty() ? tr("Untitled") : QFileInfo(file_.path).fileName();
}

bool Document::is_modified() const { return models_.inputs() != saved_; }

// What a file lacks takes its default, so that files from before an input existed still open.
Result<Workspace> Document::checked(const Result<Workspace>& stored) const {
  EXPLORER_CHECK(stored);
  EXPLORER_CHECK(models_.check(*stored));
  Workspace whole = defaults_;
  for (const auto& [tab, inputs] : stored->asKeyValueRange()) whole[tab].insert(inputs);
  return whole;
}

void Document::restore_last_inputs() {
  const QString kept = settings_.last_inputs_path();
  first_window_.setStaleLockTime(0);
  // On a full disk no lock can be made, and the last inputs are wanted all the same.
  comes_back_ = first_window_.tryLock() || first_window_.error() != QLockFile::LockFailedError;
  if (comes_back_ && QFileInfo::exists(kept)) {
    if (const auto inputs = checked(load_workspace(kept).inputs)) {
      resume_file(*inputs);
    } else {
      // Set aside, since this run will write its own.
      const QString aside = name_for_unread(kept);
      comes_back_ = QFile::rename(kept, aside);
      prompter_.tell_of_failure(comes_back_ ? aside : kept, inputs.error());
    }
  }
  history_.restart();
  if (!comes_back_) return;
  settings_.set_workspace(file_);
  connect(&history_, &History::settled, this, &Document::keep_inputs);
}

void Document::resume_file(const Workspace& last_inputs) {
  file_ = settings_.workspace();
  // Passing through the models spells values as they would be saved.
  models_.restore(last_inputs);
  if (file_.path.isEmpty()) return;
  const Workspace left = models_.inputs();
  const LoadedWorkspace loaded = load_workspace(file_.path);
  const auto stored = checked(loaded.inputs);
  if (!stored) {
    if (QFileInfo::exists(file_.path)) prompter_.tell_of_failure(file_.path, stored.error());
    return;
  }
  models_.restore(*stored);
  saved_ = models_.inputs();
  const bool was_left_saved = saved_ == left || digest_of(left) == file_.inputs_digest;
  if (was_left_saved) {
    file_ = {file_.path, loaded.digest, digest_of(saved_)};
    return;
  }
  models_.restore(left);
  if (loaded.digest != file_.file_digest) QTimer::singleShot(0, this, &Document::offer_reload);
}

void Document::mark_saved(const QString& path, const QString& digest) {
  saved_ = models_.inputs();
  file_ = {path, digest, path.isEmpty() ? QString() : digest_of(saved_)};
  if (comes_back_) settings_.set_workspace(file_);
  if (!path.isEmpty()) settings_.add_recent(path);
  emit history_.changed();
}

// After every step, so that a crash loses no more than the last moment.
void Document::keep_inputs() {
  const QString path = settings_.last_inputs_path();
  keeping_.run(
      [path, inputs = models_.inputs()](std::stop_token) { return store_workspace(path, inputs); },
      [this, path](const Result<QString>& stored) {
        if (!std::exchange(keeping_has_failed_, !stored) && !stored)
          prompter_.tell_of_failure(path, stored.error());
      });
}

void Document::start_new() {
  if (!may_discard()) return;
  models_.restore(defaults_);
  mark_saved({}, {});
  history_.restart();
}

void Document::open(const QString& path, const std::string& encoding) {
  const auto use = [this, path](const LoadedWorkspace& loaded) {
    const Result<Workspace> workspace = checked(loaded.inputs);
    if (workspace) take(QFileInfo(path).absoluteFilePath(), loaded, *workspace);
    prompter_.tell_of_reading(path, without_value(workspace), loaded.encoding_note,
                              [this, path](const std::string& other) { open(path, other); });
  };
  opening_.run([path, encoding](std::stop_token) { return load_workspace(path, encoding); },
               [this, use](const LoadedWorkspace& loaded) {
                 // Queued, since a prompt runs an event loop that jobs deliver into.
                 QTimer::singleShot(0, this, [use, loaded] { use(loaded); });
               });
}

void Document::take(const QString& path, const LoadedWorkspace& loaded,
                    const Workspace& workspace) {
  if (is_own_file(path) && is_modified() && loaded.digest != file_.file_digest) {
    offer_reload();
    return;
  }
  // Saving over the very file at the prompt makes what was read out of date.
  const QString digest_before = file_.file_digest;
  if (!may_discard() || (is_own_file(path) && file_.file_digest != digest_before)) return;
  models_.restore(workspace);
  mark_saved(path, loaded.digest);
  history_.restart();
}

void Document::offer_reload() {
  prompter_.offer_reload(name(), [this] { reload(); });
}

// It stays a step of the history, so that the inputs it replaces are not lost.
void Document::reload() {
  const LoadedWorkspace loaded = load_workspace(file_.path);
  const Result<Workspace> workspace = checked(loaded.inputs);
  if (!workspace) {
    prompter_.tell_of_failure(file_.path, workspace.error());
    return;
  }
  history_.end_step();
  models_.restore(*workspace);
  history_.end_step();
  mark_saved(file_.path, loaded.digest);
}

bool Document::is_own_file(const QString& path) const {
  return !file_.path.isEmpty() && QFileInfo(path) == QFileInfo(file_.path);
}

bool Document::save() { return file_.path.isEmpty() ? ask_and_save() : save_to(file_.path); }

bool Document::ask_and_save() {
  const QString path =
      prompter_.ask_where_to_save(file_.path.isEmpty() ? "untitled.workspace" : file_.path);
  return !path.isEmpty() && save_to(path);
}

bool Document::save_to(const QString& path) {
  if (!is_own_file(path) || !has_changed_since(path, file_.file_digest)) return write_to(path);
  switch (prompter_.ask_about_clash(name())) {
    case Prompter::Clash::save_as:
      return ask_and_save();
    case Prompter::Clash::overwrite:
      return write_to(path);
    case Prompter::Clash::reload:
      reload();
      break;
    case Prompter::Clash::cancel:
      break;
  }
  return false;
}

bool Document::write_to(const QString& path) {
  const auto digest = store_workspace(path, models_.inputs());
  if (digest) {
    mark_saved(QFileInfo(path).absoluteFilePath(), *digest);
    if (comes_back_) keep_inputs();  // Else a crash could bring back older ones than the file's.
  } else {
    prompter_.tell_of_failure(path, digest.error());
  }
  return digest.has_value();
}

bool Document::may_discard(const QString& detail) {
  if (!is_modified()) return true;
  const Prompter::Unsaved answer = prompter_.ask_about_unsaved(name(), detail);
  return answer == Prompter::Unsaved::discard || (answer == Prompter::Unsaved::save && save());
}

bool Document::close() {
  if (!comes_back_) return may_discard();
  // An untitled workspace comes back at the next start, so there is nothing to ask.
  const bool is_untitled = file_.path.isEmpty();
  if (!is_untitled && !may_discard()) return false;
  keeping_.abandon_and_wait();
  const auto kept =
      store_workspace(settings_.last_inputs_path(), is_untitled ? models_.inputs() : saved_);
  if (!kept && is_untitled &&
      !may_discard(tr("The inputs cannot be kept for the next start.") + ' ' +
                   translated(kept.error().cause)))
    return false;
  disconnect(&history_, &History::settled, this, nullptr);
  return true;
}

}  // namespace explorer::ui
