// Does this turn help the bettor, and does the bet grow or shrink? Both are against the flop's
// other turns. No move is made, so a cost is no loss: it is the chips that were misjudged.
#pragma once

#include "core/common/names.hpp"
#include "core/holdem/turn_table.hpp"
#include "core/practice/drill.hpp"

namespace explorer::holdem {

struct TurnDrillSetup {
  TurnTable table;  // With its pot.
  FactorRules rules;
  bool is_opponents = false;  // The table's equities and EVs are not the bettor's.
  double tolerance = 0;       // In chips. A turn that moves the EV less neither helps nor hurts.
  std::string origin;         // Tells these figures from others of the same flop.

  bool operator==(const TurnDrillSetup&) const = default;
};

enum class TurnClaim : std::uint8_t { helps, hurts, grows, shrinks };
inline constexpr Names<TurnClaim, 4> kTurnClaims{{"helps", "hurts", "grows", "shrinks"}};

// Its topic is its factors. A choice's kind is the claims in it that are wrong.
struct TurnQuestion : practice::Question {
  static constexpr double kLeastBetChange = 0.02;  // In pots.

  struct Change {
    Measure measure = Measure::ev;
    double mean = 0;   // Over the flop's turns.
    double delta = 0;  // This turn's, less the mean.
    double chips = 0;  // The same for the bettor, in chips.
    bool is_clear = false;

    bool contradicts(bool says_more) const { return is_clear && says_more != (chips > 0); }
  };

  TurnQuestion(const Flop& dealt, Card card) : flop(dealt), turn(card) {}

  Flop flop;
  Card turn;
  FactorSet factors;
  Change help;                                 // By EV, or by equity in a report that has no EV.
  std::optional<Change> bet;                   // Unless the table has no bets.
  std::vector<std::vector<TurnClaim>> claims;  // By choice.
};

Result<practice::DrillPointer> turn_drill(const TurnDrillSetup& setup);

}  // namespace explorer::holdem
