#pragma once

// Exact video poker analysis for every value of the royal at once. docs/video-poker-method.md gives
// the method. "Royal" is what the machine pays for one; "strategy royal" is what the player
// pretends it pays when choosing holds.

#include <cstdint>
#include <memory>
#include <stop_token>

#include "core/video_poker/curve.hpp"
#include "core/video_poker/game.hpp"
#include "core/video_poker/hold.hpp"

namespace explorer::video_poker {

class HoldValues;

struct Outcome {
  std::string name;
  double pay = 0;
  std::int64_t count = 0;  // Out of OutcomeTable::total.
  double probability = 0;
  double return_part = 0;    // These add up to the return...
  double variance_part = 0;  // ...and these to the variance.
};

struct OutcomeTable {
  std::vector<Outcome> outcomes;  // One for each pay line, then "nothing".
  std::int64_t total = 0;
  double expected_return = 0;
  double variance = 0;  // In bets squared.
  // The part of it that the deal decides, which hands that are played at once have in common.
  double deal_variance = 0;
};

struct HoldResult {
  Hold hold = 0;
  double ev = 0;                     // In coins.
  std::vector<std::int64_t> counts;  // Of the draws that end on each pay line, then on nothing.
};

struct HandAnalysis {
  std::vector<HoldResult> holds;  // All 32, best first.

  struct Best {
    double from = 0;  // The strategy value from which this hold is the best.
    Hold hold = 0;
  };
  std::vector<Best> best_holds;
};

// Cheap to copy.
class Analysis {
 public:
  const Game& game() const { return game_; }
  const Curve& curve() const { return *curve_; }

  // The same analysis with the royal paying something else. It takes no time.
  Analysis with_royal(double coins) const;

  // Exact ties go to the hold with more royals, then to the lower variance.
  OutcomeTable outcomes(double strategy_royal) const;

  // The cards must be five different ones of the game's deck, as parse_hand gives them.
  HandAnalysis analyze_hand(const FiveCards& cards, double strategy_royal) const;

  const HoldValues& values() const { return *values_; }  // For the library's own use.

 private:
  friend Result<Analysis> analyze(const Game& game, const Analysis* earlier, std::stop_token stop);
  Analysis() = default;

  Game game_;
  std::shared_ptr<const HoldValues> values_;
  std::shared_ptr<const Curve> curve_;
};

// An earlier analysis of a game that differs only in its pays saves most of the work.
Result<Analysis> analyze(const Game& game, const Analysis* earlier = nullptr,
                         std::stop_token stop = {});

Result<FiveCards> parse_hand(std::string_view text, const Deck& deck);

}  // namespace explorer::video_poker
