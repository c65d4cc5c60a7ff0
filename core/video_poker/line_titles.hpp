#pragma once

#include "core/video_poker/game.hpp"

namespace explorer::video_poker {

// In players' words for the built-in names; any other name as it is.
Message line_title(const std::string& name);
// A built-in game whose pays were changed, the royal's aside, says so.
Message game_title(const Game& game);
bool is_edited(const Game& game);
// For a file: such a game gets an id and a title of its own.
Game named_apart(Game game);

}  // namespace explorer::video_poker
