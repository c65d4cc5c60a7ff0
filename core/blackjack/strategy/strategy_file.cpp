#include "core/blackjack/strategy/strategy_file.hpp"

#include <nlohmann/json.hpp>

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/strategy/card_words.hpp"
#include "core/common/json_reader.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

constexpr int kStrategyVersion = 1;

Result<void> read_row(Row row, const std::string& letters, Strategy& strategy) {
  if (letters.size() != kUpcards.size()) {
    return fail(Message("row-length",
                        "A row is ten letters, for the upcards 2 to 9, T and A, but this is %1.")
                    .with(quote(letters)));
  }
  for (std::size_t column = 0; column < kUpcards.size(); ++column) {
    EXPLORER_TRY(const Play play, parse_play(row, letters.substr(column, 1)));
    strategy.set_play({row, kUpcards[column]}, play);
  }
  return {};
}

Result<void> read_tables(const JsonReader& tables, Strategy& strategy) {
  EXPLORER_CHECK(tables.allow_only({"hard", "soft", "pairs"}));
  for (const std::string& name : tables.keys()) {
    EXPLORER_TRY(const JsonReader table, tables.object(name));
    for (const std::string& key : table.keys()) {
      EXPLORER_CHECK(in_field(tables.path(name), find_row(name, key)));
    }
  }
  for (const Row row : card_rows()) {
    EXPLORER_TRY(const JsonReader table, tables.object(table_key(row)));
    EXPLORER_TRY(const std::string letters, table.text(row_key(row)));
    EXPLORER_CHECK(in_field(table.path(row_key(row)), read_row(row, letters, strategy)));
  }
  return {};
}

Result<void> read_index_play(const JsonReader& reader, Strategy& strategy) {
  EXPLORER_CHECK(reader.allow_only({"table", "row", "upcard", "index", "at_or_above", "below"}));
  IndexPlay play;
  EXPLORER_TRY(const std::string table, reader.text("table"));
  EXPLORER_TRY(const std::string row, reader.text("row"));
  EXPLORER_TRY(play.cell.row, in_field(reader.path("row"), find_row(table, row)));
  EXPLORER_TRY(const std::string upcard, reader.text("upcard"));
  EXPLORER_TRY(play.cell.upcard, in_field(reader.path("upcard"), parse_value(upcard)));
  EXPLORER_TRY(play.index, reader.integer("index", -kMostCount, kMostCount));
  for (const auto& [key, side] :
       {std::pair("at_or_above", &play.at_or_above), {"below", &play.below}}) {
    EXPLORER_TRY(const std::string letter, reader.text(key));
    EXPLORER_TRY(*side, in_field(reader.path(key), parse_play(play.cell.row, letter)));
  }
  if (strategy.add(play)) return {};
  return fail(reader.path("row"),
              Message("repeated-index",
                      "%1 %2 against %3 has such an index play already. A cell takes one that "
                      "decides whether to surrender, and one other.")
                  .with(table, row, upcard));
}

}  // namespace

Result<Strategy> parse_strategy(std::string_view text) {
  EXPLORER_TRY(const auto document, parse_document(text, kStrategyFormat, kStrategyVersion));
  const JsonReader reader(document, "");
  EXPLORER_CHECK(reader.allow_only(
      {"format", "version", "strategy", "insurance_index", "index_plays", "tags"}));
  Strategy strategy;
  EXPLORER_TRY(const JsonReader tables, reader.object("strategy"));
  EXPLORER_CHECK(read_tables(tables, strategy));
  if (reader.has("insurance_index") && !document["insurance_index"].is_null()) {
    EXPLORER_TRY(strategy.insurance_index,
                 reader.integer("insurance_index", -kMostCount, kMostCount));
  }
  if (reader.has("tags")) {
    EXPLORER_TRY(const std::string tags, reader.text("tags"));
    EXPLORER_TRY(strategy.tags, in_field("tags", parse_tags(tags)));
  }
  if (!reader.has("index_plays")) return strategy;
  EXPLORER_TRY(const auto plays, reader.objects("index_plays"));
  for (const JsonReader& play : plays) {
    EXPLORER_CHECK(read_index_play(play, strategy));
  }
  return strategy;
}

std::string write_strategy(const Strategy& strategy) {
  using Json = nlohmann::ordered_json;
  Json document{{"format", kStrategyFormat}, {"version", kStrategyVersion}};
  for (const Row row : card_rows()) {
    std::string letters;
    for (const Value upcard : kUpcards) letters += letter_of(row, strategy.play({row, upcard}));
    document["strategy"][table_key(row)][row_key(row)] = letters;
  }
  if (strategy.tags) document["tags"] = to_string(*strategy.tags);
  document["insurance_index"] = strategy.insurance_index ? Json(*strategy.insurance_index) : Json();
  Json& plays = document["index_plays"] = Json::array();
  for (const auto& [cell, index, at_or_above, below] : strategy.index_plays()) {
    plays.push_back({{"table", table_key(cell.row)},
                     {"row", row_key(cell.row)},
                     {"upcard", to_string(cell.upcard)},
                     {"index", index},
                     {"at_or_above", letter_of(cell.row, at_or_above)},
                     {"below", letter_of(cell.row, below)}});
  }
  return document.dump(2) + '\n';
}

std::vector<Message> doubts_about(const Strategy& strategy) {
  std::vector<Message> doubts;
  for (const IndexPlay& play : strategy.index_plays()) {
    if (!strategy.play(play.cell).surrenders || play.below.surrenders ||
        play.at_or_above.surrenders || strategy.index_plays(play.cell).size() > 1)
      continue;
    doubts.push_back(
        Message("index-hides-surrender",
                "%1 %2 against %3 never surrenders, since its index play replaces the "
                "cell. To keep the surrender, write the play with R, r or Q.")
            .with(table_key(play.cell.row), row_key(play.cell.row), to_string(play.cell.upcard)));
  }
  return doubts;
}

}  // namespace explorer::blackjack
