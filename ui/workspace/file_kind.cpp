#include "ui/workspace/file_kind.hpp"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include "core/common/files.hpp"
#include "core/holdem/study/study.hpp"
#include "core/video_poker/game.hpp"

namespace explorer::ui {

FileKind guess_file_kind(const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "study" || holdem::Study::is_at(path_from_utf8(path.toStdString())))
    return FileKind::study;
  QFile file(path);
  QByteArray start =
      file.open(QIODevice::ReadOnly) ? file.read(video_poker::kMostGameFileBytes) : QByteArray();
  // Without its zero bytes, UTF-16 spells these names as every other encoding does.
  const QString text = QString::fromLatin1(start.replace('\0', QByteArrayView()));
  static const QRegularExpression game_format(R"("format"\s*:\s*"strategy-explorer-game")");
  if (text.contains(game_format)) return FileKind::game;
  return suffix == "json" || text.contains("strategy-explorer-workspace") ? FileKind::workspace
                                                                          : FileKind::report;
}

}  // namespace explorer::ui
