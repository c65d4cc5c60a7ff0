#pragma once

#include "core/holdem/study/pool.hpp"

namespace explorer::holdem {

// Whose the pooled figures are, in what unit, and on which flops.
struct Subject {
  enum class Equity : std::uint8_t { against_range, against_callers, in_line, in_report, mixed };

  // Of the equity and the EV, and of the bets. Empty where the flops are of both players.
  std::optional<Player> player;
  std::optional<Player> bettor;
  Seats seats{{"OOP", "IP"}};
  Equity equity = Equity::mixed;
  bool is_in_big_blinds = false;
  std::optional<Message> texture;  // If only some flops are kept.

  std::optional<std::string> whose(Measure measure) const;
  Message chip_unit() const;
};

Subject subject_of(const StudySettings& settings);
Subject subject_of(const StudyFlop& flop);
Subject subject_of(const Pool& pool, const FlopFilter& filter);

}  // namespace explorer::holdem
