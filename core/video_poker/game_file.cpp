#include <nlohmann/json.hpp>

#include "core/common/files.hpp"
#include "core/common/json_reader.hpp"
#include "core/common/names.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/game.hpp"

namespace explorer::video_poker {
namespace {

constexpr const char* kGameFormat = "strategy-explorer-game";
constexpr int kGameVersion = 1;
constexpr Names<Pattern, 12> kPatterns{{"royal", "wild-royal", "five-of-a-kind", "straight-flush",
                                        "quads", "full-house", "flush", "straight", "trips",
                                        "two-pair", "pair", "wilds"}};

Result<RankMask> read_ranks(const JsonReader& line, const std::string& key, bool applies) {
  if (!line.has(key)) return kAllRanks;
  if (!applies)
    return fail(line.path(key),
                Message("stray-condition", "This kind of hand cannot have this condition."));
  EXPLORER_TRY(const std::string letters, line.text(key));
  RankMask ranks = 0;
  bool all_ranks = !letters.empty();
  for (const char letter : lowercase(letters)) {
    const std::size_t rank = lowercase(kRankLetters).find(letter);
    all_ranks = all_ranks && rank != std::string::npos;
    if (all_ranks) ranks |= 1U << rank;
  }
  if (!all_ranks)
    return fail(line.path(key),
                Message("bad-ranks", "%1 is not a list of ranks, like JQKA.").with(quote(letters)));
  return ranks;
}

std::string write_ranks(RankMask ranks) {
  std::string letters;
  for (int rank = 0; rank < kRankCount; ++rank) {
    if ((ranks >> rank & 1U) != 0) letters += kRankLetters[rank];
  }
  return letters;
}

Result<Condition> read_condition(const JsonReader& line, const Deck& deck) {
  using enum Pattern;
  Condition condition;
  EXPLORER_TRY(const std::string hand, line.text("hand"));
  EXPLORER_TRY(condition.pattern, in_field(line.path("hand"), kPatterns.parse(hand)));
  const auto is_one_of = [&](std::initializer_list<Pattern> patterns) {
    return std::ranges::count(patterns, condition.pattern) > 0;
  };
  if (line.has("wilds") || condition.pattern == wilds) {
    EXPLORER_TRY(condition.wilds, line.integer("wilds", 0, std::min(5, deck.wild_cards())));
  }
  EXPLORER_TRY(condition.ranks,
               read_ranks(line, "ranks",
                          is_one_of({five_of_a_kind, quads, full_house, trips, two_pair, pair})));
  EXPLORER_TRY(condition.kickers,
               read_ranks(line, "kickers",
                          condition.pattern == quads ||
                              (condition.pattern == wilds && condition.wilds == 4)));
  return condition;
}

Result<PayLine> read_line(const JsonReader& reader, const Deck& deck) {
  EXPLORER_CHECK(
      reader.allow_only({"name", "hand", "ranks", "kickers", "wilds", "pay", "wheel_times"}));
  PayLine line{.on_wheel = reader.has("wheel_times")};
  if (line.on_wheel && reader.has("pay")) {
    return fail(reader.path("pay"),
                Message("two-pays", "A line has either pay or wheel_times, not both."));
  }
  EXPLORER_TRY(line.name, reader.text("name"));
  EXPLORER_TRY(line.condition, read_condition(reader, deck));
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
  Game game;
  EXPLORER_TRY(game.id, reader.text("id"));
  EXPLORER_TRY(game.title, reader.text("title"));
  EXPLORER_TRY(const int cards, reader.integer("cards", kDeckSize, kDeckSize + 2));
  game.deck.jokers = cards - kDeckSize;
  EXPLORER_TRY(game.deck.deuces_wild, reader.boolean("deuces_wild"));
  EXPLORER_TRY(game.bet, reader.integer("bet", 1, Game::kMostBet));
  EXPLORER_TRY(const auto lines, reader.objects("lines"));
  for (const JsonReader& line : lines) {
    EXPLORER_TRY(game.lines.emplace_back(), read_line(line, game.deck));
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
  nlohmann::ordered_json document{
      {"format", kGameFormat}, {"version", kGameVersion},   {"id", game.id},
      {"title", game.title},   {"cards", game.deck.size()}, {"deuces_wild", game.deck.deuces_wild},
      {"bet", game.bet}};
  if (game.has_wheel() || game.wheel_mean > 0) document["wheel_mean"] = game.wheel_mean;
  if (game.meter_start > 0) document["meter_start"] = game.meter_start;
  for (const PayLine& line : game.lines) {
    const Condition& condition = line.condition;
    nlohmann::ordered_json item{{"name", line.name}, {"hand", kPatterns[condition.pattern]}};
    if (condition.ranks != kAllRanks) item["ranks"] = write_ranks(condition.ranks);
    if (condition.kickers != kAllRanks) item["kickers"] = write_ranks(condition.kickers);
    if (condition.wilds) item["wilds"] = *condition.wilds;
    item[line.on_wheel ? "wheel_times" : "pay"] = line.amount;
    document["lines"].push_back(item);
  }
  return document.dump(2) + "\n";
}

}  // namespace explorer::video_poker
