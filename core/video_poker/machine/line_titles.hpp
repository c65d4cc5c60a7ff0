#pragma once

#include "core/video_poker/game.hpp"

namespace explorer::video_poker {

Message pattern_title(Pattern pattern);
// In players' words, from its condition. A name of the user's own stays as it is.
Message line_title(const PayLine& line);
// One past the last line is "nothing".
Message line_title(const Game& game, std::size_t line);

}  // namespace explorer::video_poker
