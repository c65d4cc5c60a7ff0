#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/holdem/reports/report.hpp"
#include "core/holdem/study/study_settings.hpp"

namespace explorer::holdem {

// One flop's rows and where they came from.
struct StudyFlop {
  TurnTable table;
  double weight = 1;
  std::string source;  // "solver", "equity", or the report's format.
  // The settings and units behind the rows; see basis.hpp.
  std::string basis;
  std::optional<double> exploitability_percent;
  // Of our own solves since version 2: what was aimed at, and how often the line reaches the turn.
  std::optional<double> accuracy;
  std::optional<double> line_frequency;
  Seats seats;  // Blank where the study does not name them.
};

bool is_equity_only(const StudyFlop& flop);  // Against the whole range.
Player player_of(const StudyFlop& flop);     // Of its equity and EV.
Player bettor_of(const StudyFlop& flop);
std::optional<StudySettings> settings_of(const StudyFlop& flop);  // None for a report.

std::vector<StudyFlop> flops_of(const Report& report, Player player);

// Adds flops to a pool. One that is there already counts once, and is an error if its rows differ.
Result<void> pool_flops(std::vector<StudyFlop>& pool, const std::vector<StudyFlop>& more,
                        std::vector<Message>& notes);

std::vector<const StudyFlop*> pointers_to(const std::vector<StudyFlop>& flops);

Message conflicting_rows(const Flop& flop);
bool is_conflict(const Error& error);  // Whether that is its cause.
bool same_rows(const TurnTable& a, const TurnTable& b);

}  // namespace explorer::holdem
