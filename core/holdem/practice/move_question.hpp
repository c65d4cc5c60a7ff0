// A hand at a decision of a solve, as a question. Values are in chips.
#pragma once

#include "core/holdem/game/street.hpp"
#include "core/holdem/kinds/hand_kinds.hpp"
#include "core/practice/drill.hpp"

namespace explorer::holdem {

// A solved decision, with no more than its questions need.
struct SolvedDecision {
  // A move that a hand seldom makes is valued with the best play after it, though never above the
  // hand's best move. The solve's own play there is left over from early iterations, and would make
  // the mistake look worse than it is.
  SolvedDecision(Steps from_root, Position solved, const Position& with_best_play);
  const HandPlay* find(Combo combo) const;  // Null for a hand that never gets here.

  Steps path;
  Position position;
  std::vector<KindPlay> kinds;
};

struct MoveTopic {
  Player player = Player::oop;
  Street street = Street::flop;
  bool faces_bet = false;
  HandKind kind = HandKind::air;
};

std::string to_string(const MoveTopic& topic);  // "ip turn facing-bet top-pair"
std::optional<MoveTopic> parse_move_topic(std::string_view text);

// Its choices are the position's moves. One is right if it loses no more than the tolerance, or if
// the solve mixes it in: a solve that is not exact values the moves of a mix a little apart.
struct MoveQuestion : practice::Question {
  // Rarer moves are mostly left over from early iterations, and may lose much.
  static constexpr double kLeastMixedShare = 0.05;

  MoveQuestion(std::shared_ptr<const SolvedDecision> at, const HandPlay& play, double may_lose);

  std::shared_ptr<const SolvedDecision> decision;
  HandPlay hand;
  HandKind kind;
  double tolerance;
};

// The kind of a choice that bets where a bet is right, but of another size. Others have their
// move's kind.
inline constexpr std::string_view kWrongSize = "size";

struct AskedMove {
  Combo combo;
  Steps path;
};
std::optional<AskedMove> parse_asked_move(
    std::string_view text);  // "AsKd on Ks7d2c5h after b35,c,5h"

}  // namespace explorer::holdem
