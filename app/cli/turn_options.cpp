#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<holdem::FactorSet> read_factors(const Arguments& arguments, const std::string& flag,
                                       holdem::FactorSet fallback, bool positions) {
  if (!arguments.has(flag)) return fallback;
  EXPLORER_TRY(const holdem::FactorSet factors, arguments.parse(flag, holdem::parse_factors));
  for (const holdem::Factor factor : holdem::kFactors) {
    if (factors.has(factor) &&
        (is_position(factor) != positions || factor == holdem::Factor::rag)) {
      return fail(flag,
                  Message::verbatim(quote(to_string(factor)) +
                                    (positions ? " is not a position."
                                               : " is not pair, connect, straight or flush.")));
    }
  }
  return factors;
}

Result<holdem::ReportOptions> read_report_options(const Arguments& arguments) {
  holdem::ReportOptions options{.own_line = {.wheel = !arguments.has("--no-wheel")}};
  if (arguments.has("--flop")) {
    EXPLORER_TRY(options.flop, arguments.parse("--flop", holdem::parse_flop));
  }
  if (arguments.has("--pot")) {
    EXPLORER_TRY(options.pot, arguments.number("--pot", holdem::kChipLimits, 0));
  }
  EXPLORER_TRY(options.bets, arguments.parse("--bets", holdem::parse_bet_percents));
  EXPLORER_TRY(options.player, arguments.parse("--player", holdem::parse_player, "oop"));
  EXPLORER_TRY(options.roles, arguments.parse("--columns", holdem::parse_column_roles));
  return options;
}

}  // namespace

Options factor_options() {
  return {{"--no-wheel", "", "A-2-3-4-5 is not a run"},
          {"--rag-positions", "LIST", "The positions that a rag may have (mid-bot,under)"},
          {"--rag-unless", "LIST",
           "The flags that rule a rag out (pair,connect,straight,flush), or none"},
          {"--factor", "NAME=RULE", "One of your own, such as \"scare=over and not flush\"", false,
           true}};
}

Result<holdem::FactorRules> read_factor_rules(const Arguments& arguments) {
  holdem::FactorRules rules{.wheel = !arguments.has("--no-wheel")};
  EXPLORER_TRY(rules.rag_positions,
               read_factors(arguments, "--rag-positions", rules.rag_positions, true));
  EXPLORER_TRY(rules.rag_unless, read_factors(arguments, "--rag-unless", rules.rag_unless, false));
  return rules;
}

Result<holdem::OwnFactors> read_own_factors(const Arguments& arguments) {
  holdem::OwnFactors own;
  for (const std::string& text : arguments.texts("--factor")) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos)
      return fail("--factor", Message::verbatim(quote(text) + " is not NAME=RULE."));
    if (const auto added = add_factor(own, text.substr(0, sign), text.substr(sign + 1)); !added)
      return fail("--factor", Message::verbatim(added.error().text()));
  }
  return own;
}

void add_own_factors(const holdem::OwnFactors& own, const holdem::ClassifiedTurns& turns, Card turn,
                     Json& row) {
  for (const holdem::OwnFactor& factor : own)
    row["own"][factor.name] = factor.rule.marks(turns).test(turn.index());
}

void add_own_columns(const holdem::OwnFactors& own, Table& table) {
  for (const holdem::OwnFactor& factor : own)
    table.columns.push_back(
        {.key = "own" + (Json::json_pointer() / std::string(factor.name)).to_string(),
         .heading = "own_" + factor.name});
}

Options report_options() {
  return {
      {"--flop", "FLOP", "The report's flop, or the one to take from a report of many"},
      {"--pot", "X", "The turn pot, in the report's chips"},
      {"--bets", "N,N,...", "The bet columns' sizes, in percent of the pot (150,120,100,70,35)"},
      {"--player", "oop|ip", "Whose equity and EV to read from a PioSOLVER report (oop)"},
      {"--columns", "LIST",
       "Each column's role: flop, card, equity, ev, eqr, bet, check or ignore"},
      encoding_option()};
}

Result<holdem::Report> load_report(const Arguments& arguments, const std::string& path) {
  EXPLORER_TRY(const holdem::ReportOptions options, read_report_options(arguments));
  EXPLORER_TRY(const std::string text, arguments.read_text(path, holdem::kMostReportBytes));
  const std::string name = name_of_input(path);
  auto report = holdem::read_report(text, options);
  if (!report)
    return fail(report.error().field.empty() ? name : name + ": --" + report.error().field,
                report.error().cause);
  for (const Message& note : report->notes) arguments.warn(path, note);
  return report;
}

Result<std::vector<holdem::StudyFlop>> load_report_flops(const Arguments& arguments,
                                                         const std::string& path) {
  EXPLORER_TRY(const holdem::Report report, load_report(arguments, path));
  return flops_of(report, read_report_options(arguments)->player);
}

Json measures_json(const holdem::Measures& measures) {
  Json json;
  for (const holdem::Measure measure : holdem::kMeasures)
    json[to_string(measure)] = json_or_null(measures[measure]);
  return json;
}

Json turn_table_json(const holdem::TurnTable& table) {
  const holdem::Measures mean = table.mean();
  Json cards = Json::array();
  for (const holdem::TurnRow& row : table.rows) {
    cards.push_back({{"card", to_string(row.card)},
                     {"value", measures_json(row.value)},
                     {"delta", measures_json(delta(row.value, mean))},
                     {"bet_mix", row.bet_mix}});
  }
  return {{"flop", to_string(table.flop)},
          {"pot", table.pot},
          {"bets", table.bets},
          {"mean", measures_json(mean)},
          {"cards", cards}};
}

Table turn_rows_table(const Json& flops) {
  Table table{"",
              {{"flop"},
               {"card"},
               {"value/equity", 4},
               {"value/ev", 3},
               {"value/cb_ave", 4},
               {"delta/equity", 4},
               {"delta/ev", 3},
               {"delta/cb_ave", 4}}};
  for (const Json& flop : flops) {
    for (Json card : flop["cards"]) {
      card["flop"] = flop["flop"];
      table.rows.push_back(std::move(card));
    }
  }
  return table;
}

}  // namespace explorer::cli
