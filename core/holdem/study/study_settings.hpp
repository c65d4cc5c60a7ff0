#pragma once

#include "core/holdem/situations/situation.hpp"

namespace explorer::holdem {

// How a study's flops are computed.
struct StudySettings {
  bool equity_only = false;
  Spot spot;  // As a situation holds it, but with its wheel.
  double accuracy = 0.5;
  FlopPlay flop_play = FlopPlay::oop_bets;
  Actions followed;  // Through a free flop, with the last call.
  Player player = kOop;
  Seats seats;  // They change no result, so they are not part of the text.

  static StudySettings of(const Situation& situation, bool wheel, const Viewpoint& viewpoint,
                          double accuracy, bool equity_only);

  Situation situation() const { return {{}, seats, flop_play, spot}; }
  Spot spot_on(const Flop& flop) const;
  Viewpoint viewpoint() const { return {followed, player}; }
  // Up to the turn. Where the flop bet follows the flop, its size is any flop's.
  Actions flop_moves() const;

  // "name=value" lines with everything that affects a result, and nothing else. A line that
  // version 1 did not have is left out while it holds what version 1 meant.
  std::string text() const;
  static Result<StudySettings> parse(std::string_view text);
};

// Refuses ranges that could meet on no flop, and a line that leads to no turn.
Result<void> validate(const StudySettings& settings);

}  // namespace explorer::holdem
