#include "ui/workspace/file_kind.hpp"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include "core/common/files.hpp"
#include "core/holdem/range.hpp"
#include "core/holdem/study/study.hpp"
#include "core/video_poker/game.hpp"
#include "ui/common/files.hpp"

namespace explorer::ui {
namespace {

bool holds_a_range(const QString& path) {
  const auto entries = read_text(path, holdem::kMostRangeBytes, {}).and_then([](const auto& file) {
    return holdem::parse_range_entries(file.text);
  });
  return entries && std::ranges::any_of(*entries, [](const holdem::RangeEntry& entry) {
           return entry.reading && entry.reading->range.combo_count() > 0;
         });
}

}  // namespace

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
  if (suffix == "json" || text.contains("strategy-explorer-workspace")) return FileKind::workspace;
  return suffix == "hr" || suffix == "rng" || suffix == "ini" || holds_a_range(path)
             ? FileKind::ranges
             : FileKind::report;
}

}  // namespace explorer::ui
