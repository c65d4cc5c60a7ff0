#pragma once

#include <optional>
#include <vector>

#include "core/common/enum_array.hpp"
#include "core/holdem/factors.hpp"

namespace explorer::holdem {

// `average_bet` is the sum over bet sizes of frequency times size in pots.
enum class Measure : std::uint8_t { equity, ev, average_bet };

inline constexpr std::array kMeasures = {Measure::equity, Measure::ev, Measure::average_bet};
std::string to_string(Measure measure);  // "equity", "ev", "cb_ave"

// Empty where the source does not give the measure.
using Measures = EnumArray<Measure, std::optional<double>, kMeasures.size()>;

struct TurnRow {
  Card card;
  Measures value;
  std::vector<double> bet_mix;  // The frequency of each of the table's bets; the rest is a check.

  bool operator==(const TurnRow&) const = default;
};

// One flop's turn cards, from a report or from the solver.
struct TurnTable {
  Flop flop;
  double pot = 0;            // On the turn; 0 if unknown.
  std::vector<double> bets;  // In percent of the pot, rising.
  std::vector<TurnRow> rows;

  const TurnRow* find(Card card) const;
  Measures mean() const;  // The plain mean over the rows.

  bool operator==(const TurnTable&) const = default;
};

double average_bet(const std::vector<double>& bets, const std::vector<double>& bet_mix);

// A value minus its flop's mean.
Measures delta(const Measures& value, const Measures& mean);

struct FactorSummary {
  Factor factor = Factor::over;
  int cards = 0;
  Measures delta;               // The mean over its cards.
  std::vector<double> bet_mix;  // Likewise.
};

std::vector<FactorSummary> summarize_by_factor(const TurnTable& table, const FactorRules& rules);

}  // namespace explorer::holdem
