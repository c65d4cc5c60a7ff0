#include "core/holdem/factors.hpp"

#include "core/common/names.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

constexpr Names<Factor, kFactorCount> kFactorNames{{"over", "top", "top-mid", "mid", "mid-bot",
                                                    "bot", "under", "pair", "connect", "straight",
                                                    "flush", "rag"}};

Factor position_of(const Flop& flop, Rank rank) {
  if (rank > flop.top()) return Factor::over;
  if (rank == flop.top()) return Factor::top;
  if (rank > flop.mid()) return Factor::top_mid;
  if (rank == flop.mid()) return Factor::mid;
  if (rank > flop.bot()) return Factor::mid_bot;
  return rank == flop.bot() ? Factor::bot : Factor::under;
}

}  // namespace

std::string to_string(Factor factor) { return kFactorNames[factor]; }

Result<FactorSet> parse_factors(std::string_view text) {
  const std::string folded = fold_width(text);
  FactorSet factors;
  for (const std::string_view word : split(folded, ", ")) {
    if (word == "none") continue;
    EXPLORER_TRY(const Factor factor, kFactorNames.parse(word));
    factors.set(factor, true);
  }
  return factors;
}

FactorSet classify(const Flop& flop, Card turn, const FactorRules& rules) {
  const CardSet board = flop.set();
  const RankMask ranks = board.ranks();
  const RankMask mine = mask_of(turn.rank());
  const bool pair = (ranks & mine) != 0;
  const auto joins = [&](RankMask run) {
    return (run & mine) != 0 && std::popcount(run & ranks) >= 2;
  };

  FactorSet factors{position_of(flop, turn.rank())};
  factors.set(Factor::pair, pair);
  factors.set(Factor::connect, !pair && (ranks & (mine << 1U | mine >> 1U)) != 0);
  factors.set(
      Factor::straight,
      !pair && std::ranges::any_of(std::span(kStraights).subspan(rules.wheel ? 0 : 1), joins));
  factors.set(Factor::flush, std::popcount(board.ranks(turn.suit())) >= 2);
  factors.set(Factor::rag,
              factors.overlaps(rules.rag_positions) && !factors.overlaps(rules.rag_unless));
  return factors;
}

}  // namespace explorer::holdem
