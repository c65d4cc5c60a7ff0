#pragma once

// What a strategy card says, apart from what it is worth.

#include <string>
#include <vector>

#include "core/video_poker/advice/hold_kind.hpp"

namespace explorer::video_poker {

struct CardPlan {
  using Line = std::vector<HoldKind>;  // In order.
  using Section = std::vector<Line>;   // A hand that fits no line keeps just its wild cards.

  std::vector<Section> sections;  // By the number of wild cards dealt.

  bool operator==(const CardPlan&) const = default;
};

// A section keeps these of its lines, in this order. They count from 1.
Result<CardPlan> with_lines(CardPlan plan, int wilds, const std::vector<int>& numbers);

// As a workspace stores it. Dealt hands are named by their pay lines, so it needs the game.
std::string write_plan(const CardPlan& plan, const Game& game);
Result<CardPlan> read_plan(std::string_view text, const Game& game);

Message plan_misfit();  // It has a hold that the game cannot deal, or another number of sections.

}  // namespace explorer::video_poker
