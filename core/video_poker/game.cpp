#include "core/video_poker/game.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::video_poker {
namespace {

Result<void> validate_line(const Game& game, const PayLine& line) {
  const bool first = &line == game.lines.data();
  if (line.name.empty() || line.name == "nothing" ||
      std::ranges::count(game.lines, line.name, &PayLine::name) > 1) {
    return fail("lines",
                Message("bad-line-name", "The line name %1 is empty, reserved or used twice.")
                    .with(quote(line.name)));
  }
  if (first != (line.condition.pattern == Pattern::royal) ||
      (first && line.condition != Condition{})) {
    return fail(line.name,
                Message("royal-first",
                        "The first line, and no other, must be the royal, with no conditions."));
  }
  EXPLORER_TRY(const double pay,
               in_field(line.name, check_limits(game.pay(line),
                                                {0, first ? Game::kMostRoyal : Game::kMostPay})));
  if (!first && std::abs(pay * 1000 - std::round(pay * 1000)) > 1e-4) {
    return fail(line.name,
                Message("pay-decimals", "The pay %1 has more than three decimals.").with(pay));
  }
  return {};
}

}  // namespace

bool Game::has_wheel() const { return std::ranges::any_of(lines, &PayLine::on_wheel); }

Result<void> validate(const Game& game) {
  EXPLORER_CHECK(in_field("cards", check_limits(game.deck.size(), {kDeckSize, kDeckSize + 2})));
  EXPLORER_CHECK(in_field("bet", check_limits(game.bet, {1, Game::kMostBet})));
  EXPLORER_CHECK(in_field("wheel_mean", check_limits(game.wheel_mean, {0, Game::kMostPay})));
  if (game.lines.empty() || game.lines.size() > Game::kMostLines) {
    return fail("lines", Message("line-count", "A game has 1 to %1 pay lines, not %2.")
                             .with(Game::kMostLines, game.lines.size()));
  }
  for (const PayLine& line : game.lines) {
    EXPLORER_CHECK(validate_line(game, line));
  }
  return {};
}

Result<Game> with_pay(Game game, std::string_view name, double coins) {
  const auto line = std::ranges::find(game.lines, name, &PayLine::name);
  if (line == game.lines.end()) {
    std::vector<std::string> names(game.lines.size());
    std::ranges::transform(game.lines, names.begin(), &PayLine::name);
    return fail(
        "pay",
        Message("unknown-choice", "%1 is not one of: %2.").with(quote(name), join(names, ", ")));
  }
  line->amount = coins;
  line->on_wheel = false;
  EXPLORER_CHECK(validate(game));
  return game;
}

Game with_royal(Game game, double coins) {
  game.lines.front().amount = coins;
  game.lines.front().on_wheel = false;
  return game;
}

Result<Game> with_wheel_mean(Game game, double coins) {
  if (!game.has_wheel())
    return fail("wheel",
                Message("no-wheel", "The game %1 has no bonus wheel.").with(quote(game.id)));
  game.wheel_mean = coins;
  EXPLORER_CHECK(validate(game));
  return game;
}

const std::vector<Game>& built_in_games() {
  static const std::vector<Game> games = [] {
    constexpr std::array kFiles = {
#include "video_poker_games.inc"
    };
    std::vector<Game> all;
    all.reserve(kFiles.size());
    for (const char* file : kFiles) all.push_back(read_game(file).value());
    return all;
  }();
  return games;
}

Result<Game> find_game(std::string_view id) {
  std::vector<std::string> ids;
  for (const Game& game : built_in_games()) {
    if (game.id == id) return game;
    ids.push_back(game.id);
  }
  return fail("game",
              Message("unknown-choice", "%1 is not one of: %2.").with(quote(id), join(ids, ", ")));
}

}  // namespace explorer::video_poker
