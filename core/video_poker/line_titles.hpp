#pragma once

#include "core/video_poker/game.hpp"

namespace explorer::video_poker {

// In players' words for the built-in names; any other name as it is.
Message line_title(const std::string& name);
Message game_title(const Game& game);

}  // namespace explorer::video_poker
