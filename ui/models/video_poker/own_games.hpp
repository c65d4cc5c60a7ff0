#pragma once

#include <QString>
#include <vector>

#include "core/video_poker/game.hpp"

namespace explorer::ui {

// The user's own games: one game file each, in a folder beside the settings that every window
// shares.
class OwnGames {
 public:
  struct Entry {
    QString path;
    Result<video_poker::Game> game;

    QString title() const;  // The file's name, if it cannot be read.
  };

  OwnGames();

  const std::vector<Entry>& all() const { return all_; }  // By title.
  const Entry* find(const QString& title) const;
  void reload();

  // It replaces one of that title. Gives the game as it is kept.
  Result<video_poker::Game> keep(video_poker::Game game, const QString& title);
  Result<void> remove(const QString& path);

  const QString& folder() const { return folder_; }

 private:
  QString folder_;
  std::vector<Entry> all_;
};

}  // namespace explorer::ui
