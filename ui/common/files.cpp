#include "ui/common/files.hpp"

#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <algorithm>

#include "core/common/files.hpp"
#include "core/common/try.hpp"

namespace explorer::ui {

QString settings_folder() {
  const QString chosen = qEnvironmentVariable(kSettingsFolderVariable);
  return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                          : QFileInfo(chosen).absoluteFilePath();
}

QString cache_folder() {
  return qEnvironmentVariableIsEmpty(kSettingsFolderVariable)
             ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation)
             : settings_folder() + "/cache";
}

Result<void> write_atomically(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  const auto refusal = [](const std::string& cause) {
    return fail(Message("write-failed", "The file could not be written: %1").with(cause));
  };
  if (!file.open(QIODevice::WriteOnly)) return refusal(file.errorString().toStdString());
  // Qt 6.4's commit would flush too, but does not notice when that fails. Nor does Qt keep the
  // cause of a write that partly succeeded.
  if (file.write(bytes) != bytes.size() || !file.flush())
    return refusal(qt_error_string().toStdString());
  if (!file.commit()) return refusal(file.errorString().toStdString());
  return {};
}

Result<std::string> read_path(const QString& path, std::size_t limit) {
  return read_file(path_from_utf8(path.toStdString()), limit);
}

Result<DecodedText> read_text(const QString& path, std::size_t limit, const std::string& encoding,
                              Decoder decode) {
  EXPLORER_TRY(const std::string bytes, read_path(path, limit));
  if (bytes.empty()) return fail(Message("empty-file", "The file is empty."));
  return decode(bytes, encoding);
}

TextFile TextFile::read_as(const QString& path, const std::string& encoding,
                           const Result<DecodedText>& decoded) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  const bool may_differ = decoded ? decoded->note || !std::ranges::all_of(decoded->text, is_ascii)
                                  : decoded.error().is(Fault::encoding);
  return {path, encoding, decoded ? decoded->note : std::nullopt, may_differ || !encoding.empty()};
}

QString name_for_unread(const QString& path) {
  QString name = path + ".unread";
  for (int copy = 2; QFileInfo::exists(name); ++copy)
    name = path + ".unread-" + QString::number(copy);
  return name;
}

}  // namespace explorer::ui
