#pragma once

// What a pay line can ask of a hand, for whoever reads or edits a game.

#include "core/common/names.hpp"
#include "core/video_poker/game.hpp"

namespace explorer::video_poker {

inline constexpr int kMostJokers = 2;

inline constexpr Names<Pattern, 12> kPatterns{{"royal", "wild-royal", "five-of-a-kind",
                                               "straight-flush", "quads", "full-house", "flush",
                                               "straight", "trips", "two-pair", "pair", "wilds"}};

bool takes_ranks(const Condition& condition);
bool takes_kickers(const Condition& condition);

// Letters such as "JQKA", in any order. "J-A" stands for those between as well.
Result<RankMask> parse_ranks(std::string_view text);
std::string rank_list(RankMask ranks);  // "JQKA"
std::string rank_runs(RankMask ranks);  // "J-A", and "A-4" with the ace low.

// The name that a line gets from its condition: "quads-a-with-234".
std::string name_for(const Condition& condition);

// As machines list them: the hands that need wild cards by pay, and then the rest by rank.
std::vector<PayLine> in_glass_order(const Game& game);

// The same pays for each coin.
Result<Game> with_bet_scaled(Game game, int bet);

// The line is named after its new condition, less whatever its pattern cannot have.
Game with_condition(Game game, std::size_t line, Condition condition);
// One more line, with a pay to be typed over.
Result<Game> with_new_line(Game game);

}  // namespace explorer::video_poker
