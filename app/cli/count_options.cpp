#include "app/cli/count_options.hpp"

#include "core/blackjack/strategy/strategy_file.hpp"
#include "core/common/json_reader.hpp"

namespace explorer::cli {

Options count_options() {
  return setup_options() +
         Options{{"--count", "ID|TAGS",
                  "hi-lo, ko, hi-opt-2, zen, or ten tags for A,2,...,9,T (hi-lo)"},
                 {"--penetration", "CARDS|PERCENT%", "How much is dealt before the shuffle (75%)"},
                 {"--ramp", "BETS",
                  "The bet below all counts, then UNITS@COUNT for each step (" +
                      to_string(blackjack::Ramp::usual()) + ")"},
                 {"--sit-out-below", "COUNT", "Bet nothing below this count"}};
}

Result<blackjack::CountedTable> read_counted_table(const Arguments& arguments) {
  EXPLORER_TRY(const blackjack::Setup setup, read_setup(arguments));
  EXPLORER_TRY(const auto tags, arguments.parse("--count", blackjack::parse_tags, "hi-lo"));
  blackjack::Penetration penetration;
  if (arguments.has("--penetration")) {
    EXPLORER_TRY(penetration, arguments.parse("--penetration", blackjack::parse_penetration));
  }
  return counted_table(setup, tags, penetration);
}

Result<std::optional<int>> read_sit_out(const Arguments& arguments) {
  if (!arguments.has("--sit-out-below")) return std::nullopt;
  return arguments.integer("--sit-out-below", 1 - blackjack::kMostCount, blackjack::kMostCount, 0);
}

Result<blackjack::Ramp> read_ramp(const Arguments& arguments) {
  EXPLORER_TRY(const auto ramp, arguments.parse("--ramp", blackjack::parse_ramp,
                                                to_string(blackjack::Ramp::usual())));
  EXPLORER_TRY(const std::optional<int> sit_out, read_sit_out(arguments));
  return ramp.sitting_out_below(sit_out);
}

Options card_options() {
  return {{"--indices", "N", "Play basic strategy with the N most valuable indices (18)"},
          {"--strategy", "FILE", "Play this strategy file instead, or - for standard input"},
          encoding_option()};
}

Result<blackjack::Strategy> read_card(const Arguments& arguments,
                                      const blackjack::CountedTable& table,
                                      const blackjack::Ramp& ramp) {
  using namespace blackjack;
  if (arguments.has("--strategy")) {
    if (arguments.has("--indices"))
      return fail("--strategy", Message::verbatim("Give --strategy or --indices, not both."));
    const std::string path = arguments.text("--strategy");
    EXPLORER_TRY(const std::string text,
                 arguments.read_text(path, kMostStrategyBytes, decode_document));
    const auto strategy = parse_strategy(text);
    if (!strategy) return fail(name_of_input(path), Message::verbatim(strategy.error().text()));
    for (const Message& doubt : doubts_about(*strategy)) arguments.warn(path, doubt);
    if (!strategy->suits(table.tags)) {
      arguments.warn(path, Message::verbatim(
                               "Its indices are for other tags. To count by them, give --count=" +
                               to_string(*strategy->tags)));
    }
    return *strategy;
  }
  EXPLORER_TRY(const int number, arguments.integer("--indices", 0, kMostIndices, kUsualIndices));
  if (number == 0) return basic_strategy(table.setup);
  EXPLORER_TRY(const CountTable counts, count_table(table));
  return with_best_indices(counts.basic, counts, ramp, number);
}

Json count_json(const blackjack::CountedTable& table) {
  return {{"count_kind", blackjack::Counter(table.tags).is_balanced() ? "true" : "running"},
          {"first_running_count", table.first_count()}};
}

}  // namespace explorer::cli
