#pragma once

#include "app/cli/commands.hpp"
#include "core/holdem/study/study_flop.hpp"
#include "core/holdem/turns/own_factors.hpp"

namespace explorer::cli {

Options factor_options();
Result<holdem::FactorRules> read_factor_rules(const Arguments& arguments);
Result<holdem::OwnFactors> read_own_factors(const Arguments& arguments);

// Gives a turn's row {"own": {NAME: true or false}}, if there are any such factors.
void add_own_factors(const holdem::OwnFactors& own, const holdem::ClassifiedTurns& turns, Card turn,
                     Json& row);
void add_own_columns(const holdem::OwnFactors& own, Table& table);

Options report_options();
// Errors name the file, and notes are printed as warnings.
Result<holdem::Report> load_report(const Arguments& arguments, const std::string& path);

Result<std::vector<holdem::StudyFlop>> load_report_flops(const Arguments& arguments,
                                                         const std::string& path);

// {"flop", "pot", "bets", "mean", "cards"}
Json turn_table_json(const holdem::TurnTable& table);
Json measures_json(const holdem::Measures& measures);

// The cards of some of those as one table.
Table turn_rows_table(const Json& flops);

}  // namespace explorer::cli
