#pragma once

// Rules for betting the whole range on the flop, priced over a study's flops.

#include "core/holdem/study/run_study.hpp"
#include "core/holdem/turns/card_rule.hpp"

namespace explorer::holdem {

// One size always, against one of two sizes by the flop's texture. All are in percent of the pot.
struct FlopBetRules {
  // The default line's own rule.
  static constexpr std::string_view kUsualCondition = "flop-suits:1 or flop-connected";

  double always = 33;
  CardRule condition = CardRule::parse_texture(kUsualCondition).value();
  double when_true = 25;
  double otherwise = 35;
  bool wheel = true;
  double accuracy = 0.5;

  double by_texture(const Flop& flop) const {
    return condition.holds_on(flop, wheel) ? when_true : otherwise;
  }
  bool operator==(const FlopBetRules&) const = default;
};

// The player who bets is IP if OOP checks first in the study's line, and else OOP.
Player flop_bettor(const StudySettings& settings);

struct FlopBetCosts {
  struct OnFlop {
    WeightedFlop listed;
    double size_by_texture = 0;
    BoundedEv always;  // What each rule loses.
    BoundedEv by_texture;
  };
  struct Means {
    BoundedEv always;
    BoundedEv by_texture;
    // What going by texture wins over one size. The free game has no part in it or in its bounds.
    BoundedEv gain;
    std::optional<double> gain_margin;  // Half of its 95% interval over flops, from ten up.

    bool is_gain_clear() const;
  };

  std::vector<OnFlop> flops;  // Those whose games are all solved.
  int waiting = 0;
  std::optional<Means> means;  // By the flops' weights.
};

// From the games that are solved so far.
FlopBetCosts costs_of(const FlopBetRules& rules, const StudySettings& settings,
                      const FlopList& flops, const GameValues& values);

// Which rule is the better, if that is known.
Message verdict_on(const FlopBetCosts& costs, const FlopBetRules& rules,
                   const StudySettings& settings);

// Solves the games that the rules need and the study lacks, committing each as it finishes.
Result<void> price_flop_bets(
    Study& study, const FlopBetRules& rules, double most_megabytes,
    const std::function<void(const FlopGame&, const GameValue&, const StudyProgress&)>& finished,
    std::stop_token stop = {});

}  // namespace explorer::holdem
