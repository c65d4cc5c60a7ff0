#pragma once

#include "core/video_poker/machine/families.hpp"

namespace explorer::video_poker {

// A title of the user's own stays as it is. A built-in game whose pays were changed, the royal's
// aside, is named after them: "Jacks or Better 7/5", and "(edited)" where that does not say all.
Message game_title(const Game& game);
// The names of its games, without their variants.
Message family_title(const Family& family);

// For a file: an edited built-in game gets an id and a title of its own.
Game named_apart(Game game);

}  // namespace explorer::video_poker
