#include <nlohmann/json.hpp>

#include "core/common/files.hpp"
#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/machine/conditions.hpp"

namespace explorer::video_poker {
namespace {

constexpr const char* kGameFormat = "strategy-explorer-game";
constexpr int kGameVersion = 2;

Result<RankMask> read_ranks(const JsonReader& line, const std::string& key, bool applies) {
  if (!line.has(key)) return kAllRanks;
  if (!applies)
    return fail(line.path(key),
                Message("stray-condition", "This kind of hand cannot have this condition."));
  EXPLORER_TRY(const std::string letters, line.text(key));
  return in_field(line.path(key), parse_ranks(letters));
}

// Version 2 has `jokers`, and lets a line ask for more wild cards than the deck has.
int least_version(const Game& game) {
  const auto is_old = [&](const PayLine& line) {
    return !line.condition.jokers && line.condition.wilds.value_or(0) <= game.deck.wild_cards();
  };
  return std::ranges::all_of(game.lines, is_old) ? 1 : 2;
}

Result<Condition> read_condition(const JsonReader& line, const Deck& deck, int version) {
  Condition condition;
  EXPLORER_TRY(const std::string hand, line.text("hand"));
  EXPLORER_TRY(condition.pattern, in_field(line.path("hand"), kPatterns.parse(hand)));
  if (line.has("wilds") || condition.pattern == Pattern::wilds) {
    EXPLORER_TRY(condition.wilds,
                 line.integer("wilds", 0, version == 1 ? std::min(5, deck.wild_cards()) : 5));
  }
  if (line.has("jokers")) {
    if (version == 1)
      return fail(line.path("jokers"),
                  Message("needs-version-2", "This condition needs \"version\": 2."));
    EXPLORER_TRY(condition.jokers, line.integer("jokers", 0, kMostJokers));
  }
  EXPLORER_TRY(condition.ranks, read_ranks(line, "ranks", takes_ranks(condition)));
  EXPLORER_TRY(condition.kickers, read_ranks(line, "kickers", takes_kickers(condition)));
  return condition;
}

Result<PayLine> read_line(const JsonReader& reader, const Deck& deck, int version) {
  EXPLORER_CHECK(reader.allow_only(
      {"name", "hand", "ranks", "kickers", "wilds", "jokers", "pay", "wheel_times"}));
  PayLine line{.on_wheel = reader.has("wheel_times")};
  if (line.on_wheel && reader.has("pay")) {
    return fail(reader.path("pay"),
                Message("two-pays", "A line has either pay or wheel_times, not both."));
  }
  EXPLORER_TRY(line.name, reader.text("name"));
  EXPLORER_TRY(line.condition, read_condition(reader, deck, version));
  auto amount = reader.number(line.on_wheel ? "wheel_times" : "pay", {0, Game::kMostRoyal});
  if (!amount) return fail(amount.error().field + " " + quote(line.name), amount.error().cause);
  line.amount = *amount;
  return line;
}

}  // namespace

Result<Game> read_game(std::string_view bytes) {
  EXPLORER_CHECK(check_size(bytes.size(), kMostGameFileBytes));
  EXPLORER_TRY(const DecodedText decoded, decode_document(bytes));
  EXPLORER_TRY(const nlohmann::json document,
               parse_document(decoded.text, kGameFormat, kGameVersion));
  const JsonReader reader(document, "");
  EXPLORER_CHECK(reader.allow_only({"format", "version", "id", "title", "cards", "deuces_wild",
                                    "bet", "wheel_mean", "meter_start", "lines"}));
  EXPLORER_TRY(const int version, reader.integer("version", 1, kGameVersion));
  Game game;
  EXPLORER_TRY(game.id, reader.text("id"));
  EXPLORER_TRY(game.title, reader.text("title"));
  EXPLORER_TRY(const int cards, reader.integer("cards", kDeckSize, kDeckSize + kMostJokers));
  game.deck.jokers = cards - kDeckSize;
  EXPLORER_TRY(game.deck.deuces_wild, reader.boolean("deuces_wild"));
  EXPLORER_TRY(game.bet, reader.integer("bet", 1, Game::kMostBet));
  EXPLORER_TRY(const auto lines, reader.objects("lines"));
  for (const JsonReader& line : lines) {
    EXPLORER_TRY(game.lines.emplace_back(), read_line(line, game.deck, version));
  }
  if (game.has_wheel() || reader.has("wheel_mean")) {
    EXPLORER_TRY(game.wheel_mean, reader.number("wheel_mean", {0, Game::kMostPay}));
  }
  if (reader.has("meter_start")) {
    EXPLORER_TRY(game.meter_start, reader.number("meter_start", {0, Game::kMostRoyal}));
  }
  EXPLORER_CHECK(validate(game));
  return game;
}

std::string write_game(const Game& game) {
  nlohmann::ordered_json document{{"format", kGameFormat},
                                  {"version", least_version(game)},
                                  {"id", game.id},
                                  {"title", game.title},
                                  {"cards", game.deck.size()},
                                  {"deuces_wild", game.deck.deuces_wild},
                                  {"bet", game.bet}};
  if (game.has_wheel() || game.wheel_mean > 0) document["wheel_mean"] = game.wheel_mean;
  if (game.meter_start > 0) document["meter_start"] = game.meter_start;
  for (const PayLine& line : game.lines) {
    const Condition& condition = line.condition;
    nlohmann::ordered_json item{{"name", line.name}, {"hand", kPatterns[condition.pattern]}};
    if (condition.ranks != kAllRanks) item["ranks"] = rank_list(condition.ranks);
    if (condition.kickers != kAllRanks) item["kickers"] = rank_list(condition.kickers);
    if (condition.wilds) item["wilds"] = *condition.wilds;
    if (condition.jokers) item["jokers"] = *condition.jokers;
    item[line.on_wheel ? "wheel_times" : "pay"] = line.amount;
    document["lines"].push_back(item);
  }
  return document.dump(2) + "\n";
}

}  // namespace explorer::video_poker
