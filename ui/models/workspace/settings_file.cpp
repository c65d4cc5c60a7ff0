#include "ui/models/workspace/settings_file.hpp"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include "core/common/files.hpp"
#include "ui/common/files.hpp"
#include "ui/models/workspace/place.hpp"
#include "ui/models/workspace/preferences.hpp"

namespace explorer::ui {
namespace {

Result<void> check_setting(const QString& key, const QVariant& value) {
  const std::string text = value.toStringList().join(',').toStdString();
  if (key == "language") return without_value(kLanguages.parse(text));
  if (key == "colors") return without_value(kColors.parse(text));
  if (key == "solving") return without_value(kSolving.parse(text));
  if (key == "place") return without_value(read_place(value.toStringList()));
  return {};
}

}  // namespace

StoredSettings read_settings(const QString& path) {
  StoredSettings stored;
  if (!QFileInfo::exists(path)) return stored;
  if (const auto bytes = read_path(path, kMegabyte); !bytes) return {{}, bytes.error()};
  const QSettings file(path, QSettings::IniFormat);
  for (const QString& key : file.allKeys()) {
    if (const auto checked = check_setting(key, file.value(key))) {
      stored.values[key] = file.value(key);
    } else {
      stored.problem = {key.toStdString(), checked.error().cause};
    }
  }
  if (file.status() != QSettings::NoError)
    stored.problem = {{}, Message("bad-settings-file", "Some lines are not settings.")};
  return stored;
}

Result<void> write_settings(const QString& path, const QVariantMap& values) {
  const QTemporaryDir folder(path + "-XXXXXX");
  const QString staged = folder.filePath("settings.ini");
  if (folder.isValid()) {
    QSettings file(staged, QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange()) file.setValue(key, value);
    file.setValue("zzz/end", true);  // Its section comes last, and shows that the rest is whole.
  }
  const std::string text = read_path(staged, kMegabyte).value_or("");
  const std::size_t end = text.rfind("[zzz]");
  if (end == text.npos)
    return fail(Message("settings-unwritten",
                        "The file could not be written. The disk may be full or read-only."));
  return write_atomically(path, QByteArray::fromStdString(text.substr(0, end)).trimmed() + '\n');
}

}  // namespace explorer::ui
