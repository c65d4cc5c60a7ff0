#include "ui/workspace/settings.hpp"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "ui/common/format.hpp"

namespace explorer::ui {
namespace {

QString settings_folder() {
  QString folder = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
  QDir().mkpath(folder);
  return folder;
}

}  // namespace

Settings::Settings() : file_(settings_folder() + "/settings.ini", QSettings::IniFormat) {}

QString Settings::last_inputs_path() const {
  return QFileInfo(file_.fileName()).dir().filePath("last-inputs.json");
}

Language Settings::language() const {
  return kLanguages.parse(file_.value("language").toString().toStdString())
      .value_or(Language::system);
}

void Settings::set_language(Language language) {
  file_.setValue("language", qt_text(kLanguages[language]));
}

theme::Scheme Settings::colors() const {
  return theme::kSchemes.parse(file_.value("colors").toString().toStdString())
      .value_or(theme::Scheme::system);
}

void Settings::set_colors(theme::Scheme scheme) {
  file_.setValue("colors", qt_text(theme::kSchemes[scheme]));
}

void Settings::add_recent(const QString& path) {
  constexpr int kMostRecent = 8;
  QStringList paths = recent();
  paths.removeAll(path);
  paths.prepend(path);
  file_.setValue("recent", paths.mid(0, kMostRecent));
}

}  // namespace explorer::ui
