#pragma once

// Why the curve bends, as players write it: "QJTs > 2P", "3 RF > ST".

#include <vector>

#include "core/video_poker/advice/shorthand.hpp"
#include "core/video_poker/advice/switches.hpp"

namespace explorer::video_poker {

struct Change {
  Message shorthand;
  Message words;  // The same, spelt out.
  double threshold = 0;
  FiveCards example;
  Hold example_before = 0;
  Hold example_after = 0;
};

class Changes {
 public:
  static constexpr std::size_t kMostInARow = 4;

  explicit Changes(const Switches& switches);

  // For strategy values above `low` up to `high`: the made hands that are now broken, then the
  // draws. A shuffle among weak holds is named only if there is nothing else.
  std::vector<Change> between(double low, double high) const;
  // To label a chart with: the breaks that are complete within a stretch and add the most royals,
  // made hands before strong draws, and none close to another.
  std::vector<Change> landmarks(const Curve& curve, double low, double high,
                                std::size_t most) const;

 private:
  enum class Strength : std::uint8_t { made_hand, strong_draw, draw, weak };

  // The holds of one kind that have these ranks.
  struct Holding {
    RankMask ranks = 0;
    double royal_chance = 0;
    Switch turning_point;
  };
  // One kind of hold against another.
  struct Contest {
    HoldName winner;
    HoldName loser;
    Strength broken = Strength::weak;
    std::vector<Holding> holdings;  // In the order in which they turn.
  };

  static Strength strength_of(const HoldKind& kind);
  static Change describe(const Contest& contest, std::span<const Holding> turned);

  std::vector<Contest> contests_;
};

}  // namespace explorer::video_poker
