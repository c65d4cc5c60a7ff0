#include "core/video_poker/machine/families.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {
namespace {

std::optional<double> pay_a_coin(const Game& game, const Condition& condition) {
  const auto line = std::ranges::find(game.lines, condition, &PayLine::condition);
  return line == game.lines.end() ? std::nullopt : std::optional(game.pay(*line) / game.bet);
}

std::string_view first_words(const Game* game) {
  return trim(std::string_view(game->title).substr(0, game->title.find_first_of(",0123456789")));
}

std::vector<Pattern> variant_patterns(const Deck& deck) {
  using enum Pattern;
  if (deck.deuces_wild)
    return {wild_royal, five_of_a_kind, straight_flush, quads, full_house, flush};
  return deck.jokers > 0 ? std::vector{quads, full_house, flush} : std::vector{full_house, flush};
}

std::vector<Condition> lines_apart(const Game& first, const Game& second) {
  std::vector<Condition> apart;
  for (const PayLine& line : std::span(first.lines).subspan(1)) {
    const double other = pay_a_coin(second, line.condition).value_or(-1);
    if (std::abs(first.pay(line) / first.bet - other) > 1e-9) apart.push_back(line.condition);
  }
  return apart;
}

std::ptrdiff_t apart_beyond_variant(const Game& first, const Game& second) {
  const std::vector<Pattern> named = variant_patterns(first.deck);
  return std::ranges::count_if(lines_apart(first, second), [&](const Condition& condition) {
    return condition != Condition{condition.pattern} ||
           std::ranges::count(named, condition.pattern) == 0;
  });
}

}  // namespace

bool are_related(const Game& first, const Game& second) {
  const auto alike = [](const PayLine& one, const PayLine& other) {
    return one.condition == other.condition && one.on_wheel == other.on_wheel;
  };
  return first.deck == second.deck && std::ranges::is_permutation(first.lines, second.lines, alike);
}

int pays_apart(const Game& first, const Game& second) {
  return static_cast<int>(lines_apart(first, second).size());
}

const std::vector<Family>& built_in_families() {
  static const std::vector<Family> families = [] {
    std::vector<Family> all;
    for (const Game& game : built_in_games()) {
      const auto own = std::ranges::find_if(
          all, [&](const Family& family) { return are_related(*family.front(), game); });
      Family& family = own == all.end() ? all.emplace_back() : *own;
      const auto namesake =
          std::ranges::find(family.rbegin(), family.rend(), first_words(&game), first_words);
      family.insert(namesake == family.rend() ? family.end() : namesake.base(), &game);
    }
    return all;
  }();
  return families;
}

Family relatives_of(const Game& game) {
  for (const Family& family : built_in_families()) {
    if (are_related(*family.front(), game)) return family;
  }
  return {};
}

const Game* nearest_relative(const Game& game) {
  const Family family = relatives_of(game);
  if (family.empty()) return nullptr;
  return std::ranges::min(family, {}, [&](const Game* other) {
    return std::pair(apart_beyond_variant(game, *other), pays_apart(game, *other));
  });
}

std::string variant_of(const Game& game) {
  if (game.has_wheel()) return {};
  std::vector<std::string> pays;
  for (const Pattern pattern : variant_patterns(game.deck)) {
    const std::optional<double> pay = pay_a_coin(game, {pattern});
    if (!pay) return {};
    pays.push_back(format_number(std::round(*pay * 1000) / 1000));
  }
  return join(pays, "/");
}

bool differ_beyond_variant(const Game& first, const Game& second) {
  return apart_beyond_variant(first, second) > 0;
}

Result<std::vector<Relative>> value_relatives(const Game& game, std::stop_token stop) {
  std::vector<Relative> relatives;
  std::optional<Analysis> last;
  for (const Game* other : relatives_of(game)) {
    EXPLORER_TRY(last, analyze(*other, last ? &*last : nullptr, stop));
    const Curve& curve = last->curve();
    relatives.push_back({*other, curve.best_return(other->royal()), curve.break_even_royal()});
  }
  std::ranges::stable_sort(relatives, std::greater(), &Relative::best_return);
  return relatives;
}

Standing standing_among(const std::vector<Relative>& relatives, const Analysis& analysis) {
  const double own = analysis.curve().best_return(analysis.game().royal());
  Standing standing;
  for (const Relative& other : relatives) {
    if (pays_apart(analysis.game(), other.game) == 0) continue;
    ++standing.of;
    if (other.best_return > own) ++standing.place;
  }
  return standing;
}

}  // namespace explorer::video_poker
