#include "core/video_poker/advice/hold_worth.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/common/assert.hpp"

namespace explorer::video_poker {

std::vector<HoldWorth> real_worth(const Game& game, const HandAnalysis& hand) {
  std::vector<HoldWorth> worth;
  for (const HoldResult& hold : hand.holds) {
    EXPLORER_ASSERT(hold.counts.size() == game.lines.size() + 1);
    double paid = 0;
    for (std::size_t line = 0; line < game.lines.size(); ++line)
      paid += static_cast<double>(hold.counts[line]) * game.pay(game.lines[line]);
    const auto draws = std::accumulate(hold.counts.begin(), hold.counts.end(), std::int64_t{0});
    worth.push_back({paid / static_cast<double>(draws)});
  }
  const double best = std::ranges::max(worth, {}, &HoldWorth::ev).ev;
  for (HoldWorth& hold : worth) hold.cost = best - hold.ev;
  return worth;
}

}  // namespace explorer::video_poker
