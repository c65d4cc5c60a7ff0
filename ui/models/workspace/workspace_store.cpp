#include "ui/models/workspace/workspace_store.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "ui/common/files.hpp"

namespace explorer::ui {
namespace {

QString digest_of_bytes(QByteArrayView bytes) {
  return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

// With links resolved, since ".." is taken from where a folder really is.
QDir real_folder_of(const QString& path) {
  const QFileInfo file(path);
  const QDir folder = file.absoluteDir();
  return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

QDir workspace_folder(const QString& path) {
  const QString real = QFileInfo(path).canonicalFilePath();
  return real_folder_of(real.isEmpty() ? path : real);
}

// Release 1 stored absolute paths, perhaps of another system. Such a study is sought under the
// workspace's folder first, by as much of its path as is there.
QString find_study(const QString& stored, const QDir& folder) {
  static const QRegularExpression absolute(R"(^([A-Za-z]:)?[/\\])");
  static const QRegularExpression separator(R"([/\\])");
  if (!stored.contains(absolute)) return QDir::cleanPath(folder.absoluteFilePath(stored));
  for (QStringList parts = stored.split(separator).mid(1); !parts.isEmpty(); parts.removeFirst()) {
    if (const QFileInfo beside(folder.path() + '/' + parts.join('/')); beside.isFile())
      return QDir::cleanPath(beside.filePath());
  }
  return stored;
}

template <typename Convert>
void convert_study_paths(Workspace& inputs, Convert convert) {
  for (const char* input : {"study", "compare-study"}) {
    if (const QString path = inputs.value("turn").value(input).toString();
        !path.isEmpty() && inputs["turn"][input].typeId() == QMetaType::QString)
      inputs["turn"][input] = convert(path);
  }
}

}  // namespace

LoadedWorkspace load_workspace(const QString& path, const std::string& encoding) {
  const auto bytes = read_path(path, kMostWorkspaceBytes);
  if (!bytes) return {tl::unexpected(bytes.error())};
  const auto decoded = decode_document(*bytes, encoding);
  LoadedWorkspace loaded{
      decoded.and_then([](const DecodedText& file) { return read_workspace(file.text); }),
      digest_of_bytes(*bytes), decoded ? decoded->note : std::nullopt};
  if (loaded.inputs) {
    convert_study_paths(*loaded.inputs, [&](const QString& study) {
      return find_study(study, workspace_folder(path));
    });
  }
  return loaded;
}

Result<QString> store_workspace(const QString& path, Workspace inputs) {
  convert_study_paths(inputs, [&](const QString& study) {
    if (QDir::isRelativePath(study)) return study;  // Another system's, and not found here.
    return workspace_folder(path).relativeFilePath(
        real_folder_of(study).filePath(QFileInfo(study).fileName()));
  });
  EXPLORER_TRY(const QByteArray bytes, write_workspace(inputs));
  EXPLORER_CHECK(write_atomically(path, bytes));
  return digest_of_bytes(bytes);
}

bool has_changed_since(const QString& path, const QString& digest) {
  if (!QFileInfo::exists(path)) return false;
  const auto bytes = read_path(path, kMostWorkspaceBytes);
  return !bytes || digest_of_bytes(*bytes) != digest;
}

QString digest_of(const Workspace& inputs) {
  return digest_of_bytes(write_workspace(inputs).value_or(QByteArray()));
}

}  // namespace explorer::ui
