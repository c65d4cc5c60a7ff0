#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_classify(const Arguments& arguments) {
  EXPLORER_TRY(const holdem::Flop flop, holdem::parse_flop(join(arguments.texts("FLOP"), " ")));
  EXPLORER_TRY(const holdem::FactorRules rules, read_factor_rules(arguments));
  EXPLORER_TRY(const holdem::OwnFactors own, read_own_factors(arguments));
  const holdem::ClassifiedTurns turns(flop, rules);
  Table table;
  for (const Card card : flop.turns()) {
    const holdem::FactorSet factors = classify(flop, card, rules);
    Json row{{"card", to_string(card)}, {"position", to_string(factors.position())}};
    for (const holdem::Factor factor : holdem::kFactors) {
      if (!is_position(factor)) row[to_string(factor)] = factors.has(factor);
    }
    add_own_factors(own, turns, card, row);
    table.rows.push_back(row);
  }
  for (const auto& item : table.rows[0].items()) {
    if (item.value().is_primitive()) table.columns.push_back({item.key()});
  }
  add_own_columns(own, table);
  const int bet = default_flop_bet_percent(flop, rules.wheel);
  return Output{{{"flop", to_string(flop)},
                 {"flop_bet_percent", bet},
                 {"turn_pot", holdem::pot_after_call(holdem::kDefaultPot, bet)},
                 {"cards", table.rows}},
                {table}};
}

}  // namespace

Command turn_classify() {
  return {"turn classify", "The factors of a flop's 49 turn cards",
          Options{{"FLOP", "CARDS", "Such as Ks7d2c", true, true}} + factor_options(),
          run_classify};
}

}  // namespace explorer::cli
