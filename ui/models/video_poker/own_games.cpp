#include "ui/models/video_poker/own_games.hpp"

#include <QDir>
#include <QUuid>

#include "core/common/try.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

using namespace video_poker;

QString OwnGames::Entry::title() const {
  return game ? qt_text(game->title) : QFileInfo(path).fileName();
}

OwnGames::OwnGames() : folder_(settings_folder() + "/games") { reload(); }

const OwnGames::Entry* OwnGames::find(const QString& title) const {
  const auto found = std::ranges::find_if(
      all_, [&](const Entry& entry) { return entry.game && entry.title() == title; });
  return found == all_.end() ? nullptr : &*found;
}

void OwnGames::reload() {
  all_.clear();
  for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files))
    all_.push_back(
        {file.filePath(), read_path(file.filePath(), kMostGameFileBytes).and_then(read_game)});
  std::ranges::stable_sort(all_, {}, &Entry::title);
}

Result<Game> OwnGames::keep(Game game, const QString& title) {
  reload();
  const Entry* same = find(title);
  // A title may hold what a file's name cannot.
  const QString id = "own-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
  game.id = same != nullptr ? same->game->id : id.toStdString();
  game.title = title.toStdString();
  QDir().mkpath(folder_);
  EXPLORER_CHECK(write_atomically(same != nullptr ? same->path : folder_ + '/' + id + ".json",
                                  QByteArray::fromStdString(write_game(game))));
  reload();
  return game;
}

Result<void> OwnGames::remove(const QString& path) {
  QFile file(path);
  const bool is_gone = file.remove() || !file.exists();
  reload();
  if (is_gone) return {};
  return fail(Message("not-removed", "The file could not be removed: %1")
                  .with(file.errorString().toStdString()));
}

}  // namespace explorer::ui
