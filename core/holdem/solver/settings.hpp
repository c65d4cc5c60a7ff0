#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/common/names.hpp"
#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// Everything that a solve depends on.
struct SolveSetup {
  Spot spot;
  SolveOptions options;

  bool operator==(const SolveSetup&) const = default;
};

// One thing about a solve that can be set by name, in the words of the command line.
enum class SolveSetting : std::uint8_t {
  pot,
  stack,
  flop_bet,
  oop_turn_bets,
  ip_turn_bets,
  oop_river_bets,
  ip_river_bets,
  raises,
  accuracy,
  max_iterations,
  max_memory,
  oop_flop_bets,
  ip_flop_bets,
  rake,
  rake_cap
};

inline constexpr Names<SolveSetting, 15> kSolveSettings{
    {"pot", "stack", "flop-bet", "oop-turn-bets", "ip-turn-bets", "oop-river-bets", "ip-river-bets",
     "raises", "accuracy", "max-iterations", "max-memory", "oop-flop-bets", "ip-flop-bets", "rake",
     "rake-cap"}};

// Text that cannot be read changes nothing. A blank flop bet follows the flop, and a blank
// rake cap is none.
Result<void> assign(SolveSetup& setup, SolveSetting setting, std::string_view text);
// As `assign` takes it.
std::string setting_value(const SolveSetup& setup, SolveSetting setting);

// With each list of bets from the smallest, which is the same game.
BetSizing in_order(BetSizing sizing);

}  // namespace explorer::holdem
