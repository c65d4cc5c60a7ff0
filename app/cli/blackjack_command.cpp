#include "app/cli/blackjack_options.hpp"
#include "core/blackjack/exact/rule_effects.hpp"

namespace explorer::cli {
namespace {

using namespace blackjack;

Json evs_json(const ActionEvs& evs) {
  Json json = Json::object();
  for (const Action action : kActions) {
    if (evs[action]) json[to_string(action)] = *evs[action];
  }
  return json;
}

Json decision_json(const Decision& decision) {
  Json json = evs_json(decision.ev);
  json["best"] = to_string(decision.best());
  return json;
}

void add_dealer(const DealerOutcomes& dealer, Output& output) {
  const Json& json = output.json["dealer"] = dealer_json(dealer);
  Table& table = output.tables.emplace_back(Table{"Dealer", {}, Json::array({json})});
  for (const auto& item : json.items()) table.columns.push_back({item.key()});
}

Table grid_table(const Analysis& analysis, Value upcard, Json& json) {
  json["grid"] = {{"hard", Json::object()}, {"soft", Json::object()}};
  json["exceptions"] = Json::array();
  Table table{"Against " + to_string(upcard), {{"hand"}}};
  for (const GridCell& cell : grid_column(analysis, upcard)) {
    const std::string kind =
        Names<Row::Kind, 4>{{"hard", "soft", "blackjack", "pairs"}}[cell.row.kind];
    const bool pair = cell.row.kind == Row::Kind::pair;
    const std::string number = pair ? to_string(cell.row.pair()) : std::to_string(cell.row.number);
    Json row = decision_json(cell.decision);
    (cell.row.kind == Row::Kind::blackjack ? json["grid"][kind] : json["grid"][kind][number]) = row;
    row["hand"] = row_name(cell.row);
    table.rows.push_back(row);
    for (const Exception& exception : cell.exceptions) {
      json["exceptions"].push_back({{"row", row["hand"]},
                                    {"hand", to_string(exception.hand)},
                                    {"best", to_string(exception.action)},
                                    {"gain", exception.gain}});
    }
  }
  for (const Action action : kActions) {
    const std::string name = to_string(action);
    if (std::ranges::any_of(table.rows, [&](const Json& row) { return row.contains(name); }))
      table.columns.push_back({name});
  }
  table.columns.push_back({"best"});
  return table;
}

Table hand_table(const Hand& hand, const Decision& decision, Json& json) {
  Table table{"Hand " + to_string(hand), {{"action"}, {"ev"}, {"cost"}}};
  json["hand"] = decision_json(decision);
  if (decision.chosen_before_peek) {
    json["hand_before_peek"] = evs_json(decision.unpeeked);
    table.columns.push_back({"ev_before_peek"});
  }
  for (const Action action : kActions) {
    if (!decision.ev[action]) continue;
    json["mistake_costs"][to_string(action)] = decision.cost(action);
    table.rows.push_back({{"action", to_string(action)},
                          {"ev", *decision.ev[action]},
                          {"cost", decision.cost(action)},
                          {"ev_before_peek", *decision.unpeeked[action]}});
  }
  return table;
}

Result<void> add_upcard(const Arguments& arguments, const Analysis& analysis, Output& output) {
  EXPLORER_TRY(const Value upcard, arguments.parse("--upcard", parse_value));
  EXPLORER_CHECK(analysis.check_upcard(upcard));
  Hand hand;
  if (arguments.has("--hand")) {
    EXPLORER_TRY(hand, arguments.parse("--hand", parse_hand));
    EXPLORER_TRY(const Decision decision, analysis.decide(hand, upcard));
    output.tables.push_back(hand_table(hand, decision, output.json));
  }
  output.json["upcard_ev"] = analysis.upcard_ev(upcard);
  if (upcard == Value::ace) output.json["insurance_ev"] = analysis.insurance_ev(hand).value();
  output.tables.push_back(grid_table(analysis, upcard, output.json));
  add_dealer(analysis.dealer(upcard), output);
  return {};
}

Table rule_effects_table(const Setup& setup, double overall_ev) {
  Table table{"What each other rule would add to the edge", {{"rule"}, {"value"}, {"change"}}};
  for (const Setting setting : kSettings.values()) {
    for (const auto& [value, change] : rule_effects(setup, overall_ev, setting))
      table.rows.push_back({{"rule", kSettings[setting]}, {"value", value}, {"change", change}});
  }
  return table;
}

Result<Output> run_blackjack(const Arguments& arguments) {
  EXPLORER_TRY(const Setup setup, read_setup(arguments));
  if (arguments.has("--hand") && !arguments.has("--upcard")) {
    return fail("--hand", Message::verbatim("The hand " + quote(arguments.text("--hand")) +
                                            " needs --upcard."));
  }
  EXPLORER_TRY(const Analysis analysis, analyze(setup.rules, setup.shoe));
  Output output;
  output.json["overall_ev"] = analysis.overall_ev();
  if (arguments.has("--upcard")) {
    EXPLORER_CHECK(add_upcard(arguments, analysis, output));
  }
  if (arguments.has("--rule-effects"))
    output.add("rule_effects", rule_effects_table(setup, analysis.overall_ev()));
  return output;
}

}  // namespace

Command blackjack_command() {
  return {
      "blackjack", "The exact edge, and each action's EV",
      setup_options() + Options{{"--upcard", "CARD", "Show the grid against this upcard"},
                                {"--hand", "CARDS", "Show this hand, such as A,5; needs --upcard"},
                                {"--rule-effects", "", "Show what changing each rule would do"}},
      run_blackjack};
}

}  // namespace explorer::cli
