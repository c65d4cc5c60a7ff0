#include "app/cli/blackjack_options.hpp"

namespace explorer::cli {

std::string row_name(blackjack::Row row) {
  using Kind = blackjack::Row::Kind;
  if (row.kind == Kind::pair) return to_string(blackjack::Hand{row.pair(), row.pair()});
  return row.kind == Kind::blackjack
             ? "blackjack"
             : (row.kind == Kind::hard ? "hard " : "soft ") + std::to_string(row.number);
}

Options setup_options() {
  return {
      {"--preset", "ID",
       "classic, vegas-strip, downtown, atlantic-city, european or single-deck-6-5; flags override "
       "it"},
      {"--decks", "N|inf", "1 to 8 decks, or an infinite deck (6)"},
      {"--shoe", "COUNTS", "Ten counts for A,2,...,9,T, with the hand and the upcard still in"},
      {"--soft17", "stand|hit", "What the dealer does on soft 17 (stand)"},
      {"--double", "any|9-11|10-11|none", "Which two-card hands may double (any)"},
      {"--no-das", "", "No double after a split"},
      {"--das", "", "Double after a split, where a preset forbids it"},
      {"--split-hands", "1..4", "The most hands that splitting makes (4)"},
      {"--resplit-aces", "", "Aces may be resplit"},
      {"--no-resplit-aces", "", "They may not, where a preset allows it"},
      {"--hit-split-aces", "", "Split aces may draw"},
      {"--surrender", "none|late|early", "(none)"},
      {"--hole", "peek|none|obo",
       "The dealer peeks, or takes no hole card; with obo a blackjack then takes only the original "
       "bet (peek)"},
      {"--charlie", "5..7", "A hand of this many cards wins at once (none)"},
      {"--blackjack-pays", "X", "A number or odds: 1.2 or 6:5 (1.5)"},
      {"--split-strategy", "cdz|cdp1|cdp", "How split hands are played (cdz)"},
  };
}

Result<blackjack::Setup> read_setup(const Arguments& arguments) {
  using namespace blackjack;
  Setup setup;
  if (arguments.has("--preset")) {
    EXPLORER_TRY(setup, arguments.parse("--preset", find_preset));
  }
  for (const Setting setting : kSettings.values()) {
    const std::string flag = "--" + kSettings[setting];
    const bool is_switch = usual_values(setting).back() == "yes";
    if (arguments.has("--no-" + kSettings[setting])) {
      EXPLORER_TRY(setup, with_setting(setup, setting, "no"));
    } else if (arguments.has(flag)) {
      EXPLORER_TRY(setup, in_field(flag, with_setting(setup, setting,
                                                      is_switch ? "yes" : arguments.text(flag))));
    }
  }
  if (arguments.has("--shoe")) {
    if (arguments.has("--decks"))
      return fail("--shoe", Message::verbatim("Give --shoe or --decks, not both."));
    EXPLORER_TRY(setup.shoe, arguments.parse("--shoe", parse_shoe));
  }
  return setup;
}

Table by_upcard(const std::string& title, const std::string& first_column) {
  Table table{title, {{first_column}}};
  for (const blackjack::Value upcard : blackjack::kUpcards)
    table.columns.push_back({to_string(upcard)});
  return table;
}

Json dealer_json(const blackjack::DealerOutcomes& dealer) {
  Json json;
  for (std::size_t total = 0; total < dealer.totals.size(); ++total)
    json[std::to_string(17 + total)] = dealer.totals[total];
  json["blackjack"] = dealer.blackjack;
  json["bust"] = dealer.bust;
  return json;
}

}  // namespace explorer::cli
