#pragma once

// What the commands that fit a study's flops share.

#include "app/cli/commands.hpp"
#include "core/holdem/study/findings.hpp"

namespace explorer::cli {

Options fit_options();
Result<holdem::Model> read_model(const Arguments& arguments);

// Reports and studies as one pool, in an order that does not depend on theirs.
Result<std::vector<holdem::StudyFlop>> load_pool(const Arguments& arguments,
                                                 const std::vector<std::string>& paths,
                                                 Output& output);

// Adds its warnings to the output, and refuses a fit of no rows.
Result<holdem::Regression> fit_pool(const std::vector<holdem::StudyFlop>& pool,
                                    const holdem::Model& model, Output& output);

// {"rows", "flops", "player", "bettor"}
Json subject_json(const holdem::Regression& regression);
Json interval_json(std::optional<double> estimate, std::optional<double> margin);
Json add_findings(const std::vector<holdem::Finding>& findings, Table& table);

}  // namespace explorer::cli
