#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/holdem/reports/report.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {

// How a study's flops are computed.
struct StudySettings {
  bool equity_only = false;
  Spot spot;  // Its board is unused.
  double accuracy = 0.5;

  // "name=value" lines with everything that affects a result, and nothing else.
  std::string text() const;
  static Result<StudySettings> parse(std::string_view text);
};

// One flop's rows and where they came from.
struct StudyFlop {
  TurnTable table;
  double weight = 1;
  std::string source;  // "solver", "equity", or the report's format.
  // The settings and units behind the rows; see basis.hpp.
  std::string basis;
  std::optional<double> exploitability_percent;
};

bool is_equity_only(const StudyFlop& flop);  // Against the whole range.
Player player_of(const StudyFlop& flop);     // Of its equity and EV.
Player bettor_of(const StudyFlop& flop);

std::vector<StudyFlop> flops_of(const Report& report, Player player);

// Adds flops to a pool. One that is there already counts once, and is an error if its rows differ.
Result<void> pool_flops(std::vector<StudyFlop>& pool, const std::vector<StudyFlop>& more,
                        std::vector<Message>& notes);

Message conflicting_rows(const Flop& flop);
bool same_rows(const TurnTable& a, const TurnTable& b);

}  // namespace explorer::holdem
