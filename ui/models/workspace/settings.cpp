#include "ui/models/workspace/settings.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/models/workspace/settings_file.hpp"

namespace explorer::ui {

Settings::Settings() : path_(settings_folder() + "/settings.ini") {
  QDir().mkpath(settings_folder());
  StoredSettings stored = read_settings(path_);
  values_ = std::move(stored.values);
  unread_ = std::move(stored.problem);
}

void Settings::report_unread() {
  if (!unread_) return;
  const QString aside = name_for_unread(path_);
  const bool is_aside = QFile::rename(path_, aside);
  emit failed(is_aside ? aside : path_, *unread_);
  unwritten_ = values_;
  if (is_aside) change({});
}

void Settings::change(const QVariantMap& changes) {
  for (const auto& [key, value] : changes.asKeyValueRange()) {
    if (values_.value(key, QString()) != value) unwritten_[key] = values_[key] = value;
  }
  if (unwritten_.isEmpty()) return;
  // Read again, for what another window has changed.
  auto [merged, problem] = read_settings(path_);
  merged.insert(unwritten_);
  const Result<void> written = problem ? tl::unexpected(*problem) : write_settings(path_, merged);
  if (written) {
    values_ = merged;
    unwritten_.clear();
  }
  if (!std::exchange(has_failed_, !written) && !written) emit failed(path_, written.error());
}

QString Settings::last_inputs_path() const {
  return QFileInfo(path_).dir().filePath("last-inputs.json");
}

Language Settings::language() const {
  return kLanguages.parse(values_["language"].toString().toStdString()).value_or(Language::system);
}

void Settings::set_language(Language language) {
  change({{"language", qt_text(kLanguages[language])}});
}

Colors Settings::colors() const {
  return kColors.parse(values_["colors"].toString().toStdString()).value_or(Colors::system);
}

void Settings::set_colors(Colors colors) { change({{"colors", qt_text(kColors[colors])}}); }

Solving Settings::solving() const {
  return kSolving.parse(values_["solving"].toString().toStdString()).value_or(Solving::unasked);
}

void Settings::set_solving(Solving solving) { change({{"solving", qt_text(kSolving[solving])}}); }

Place Settings::place() const {
  return read_place(values_["place"].toStringList()).value_or(Place());
}

void Settings::set_layout(const QByteArray& geometry, const Place& place) {
  change({{"geometry", geometry}, {"place", place}});
}

WorkspaceStamp Settings::workspace() const {
  return {values_["workspace"].toString(), values_["workspace-file-digest"].toString(),
          values_["workspace-inputs-digest"].toString()};
}

void Settings::set_workspace(const WorkspaceStamp& stamp) {
  change({{"workspace", stamp.path},
          {"workspace-file-digest", stamp.file_digest},
          {"workspace-inputs-digest", stamp.inputs_digest}});
}

void Settings::add_recent(const QString& path) {
  constexpr int kMostRecent = 8;
  QStringList paths = read_settings(path_).values.value("recent", recent()).toStringList();
  paths.removeAll(path);
  paths.prepend(path);
  change({{"recent", paths.mid(0, kMostRecent)}});
}

}  // namespace explorer::ui
