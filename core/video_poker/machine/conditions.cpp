#include "core/video_poker/machine/conditions.hpp"

#include "core/common/numbers.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {
namespace {

// The ace is low at the start of a run.
RankMask run_of_ranks(std::size_t first, std::size_t last) {
  const RankMask ace = mask_of(Rank::ace);
  if (first == kRankCount - 1) return ace | run_of_ranks(0, last);
  return (2U << std::max(first, last)) - (1U << std::min(first, last));
}

std::string free_name(const Game& game, const Condition& condition) {
  std::string name = name_for(condition);
  for (int copy = 2; std::ranges::count(game.lines, name, &PayLine::name) > 0; ++copy)
    name = name_for(condition) + '.' + std::to_string(copy);
  return name;
}

}  // namespace

bool takes_ranks(const Condition& condition) {
  using enum Pattern;
  return std::ranges::count(std::array{five_of_a_kind, quads, full_house, trips, two_pair, pair},
                            condition.pattern) > 0;
}

bool takes_kickers(const Condition& condition) {
  return condition.pattern == Pattern::quads ||
         (condition.pattern == Pattern::wilds && condition.wilds == 4);
}

Result<RankMask> parse_ranks(std::string_view text) {
  const auto refusal = [&] {
    return fail(Message("bad-ranks", "%1 is not a list of ranks, like JQKA.").with(quote(text)));
  };
  std::string letters = lowercase(fold_width(text));
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == ','; });
  const std::string known = lowercase(kRankLetters);
  RankMask ranks = 0;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const std::size_t first = known.find(letters[at]);
    const bool is_run = at + 2 < letters.size() && letters[at + 1] == '-';
    const std::size_t last = is_run ? known.find(letters[at += 2]) : first;
    if (first == std::string::npos || last == std::string::npos) return refusal();
    ranks |= first == last ? 1U << first : run_of_ranks(first, last);
  }
  if (ranks == 0) return refusal();
  return ranks;
}

std::string rank_list(RankMask ranks) {
  std::string letters;
  for (; ranks != 0; ranks &= ranks - 1) letters += kRankLetters[std::countr_zero(ranks)];
  return letters;
}

std::string rank_runs(RankMask ranks) {
  std::string letters = rank_list(ranks);
  if (letters.size() < 3) return letters;
  if (letters.front() == '2' && letters.back() == 'A')
    letters = 'A' + rank_list(ranks & kAllRanks >> 1U);
  const std::string run = {letters.front(), '-', letters.back()};
  return parse_ranks(run) == ranks ? run : letters;
}

std::string name_for(const Condition& condition) {
  std::string name = kPatterns[condition.pattern];
  if (condition.ranks != kAllRanks) name += '-' + lowercase(rank_list(condition.ranks));
  if (condition.kickers != kAllRanks) name += "-with-" + lowercase(rank_list(condition.kickers));
  if (condition.wilds) name += '-' + std::to_string(*condition.wilds) + "-wild";
  if (condition.jokers) name += '-' + std::to_string(*condition.jokers) + "-joker";
  return name;
}

std::vector<PayLine> in_glass_order(const Game& game) {
  std::vector<PayLine> lines = game.lines;
  std::ranges::stable_sort(lines, {}, [&](const PayLine& line) {
    const Pattern pattern = line.condition.pattern;
    const bool is_wild = pattern == Pattern::wilds || pattern == Pattern::five_of_a_kind;
    return std::pair(is_wild ? Pattern::wild_royal : pattern, -game.pay(line));
  });
  return lines;
}

Result<Game> with_bet_scaled(Game game, int bet) {
  const auto scale = [&](double& coins) { coins = coins * bet / game.bet; };
  for (PayLine& line : game.lines) {
    if (!line.on_wheel) scale(line.amount);
  }
  scale(game.wheel_mean);
  scale(game.meter_start);
  game.bet = bet;
  EXPLORER_CHECK(in_field("meter_start", check_limits(game.meter_start, {0, Game::kMostRoyal})));
  EXPLORER_CHECK(validate(game));
  return game;
}

Game with_condition(Game game, std::size_t line, Condition condition) {
  if (condition.pattern == Pattern::wilds && !condition.wilds)
    condition.wilds = std::clamp(game.deck.wild_cards(), 1, 4);
  if (!takes_ranks(condition)) condition.ranks = kAllRanks;
  if (!takes_kickers(condition)) condition.kickers = kAllRanks;
  PayLine& edited = game.lines[line];
  if (edited.condition == condition) return game;
  edited.condition = condition;
  edited.name.clear();
  edited.name = free_name(game, condition);
  return game;
}

Result<Game> with_new_line(Game game) {
  // Bonus quads are what most machines add.
  const Condition aces{Pattern::quads, mask_of(Rank::ace)};
  game.lines.push_back({free_name(game, aces), aces});
  EXPLORER_CHECK(validate(game));
  return game;
}

}  // namespace explorer::video_poker
