#pragma once

#include "core/holdem/simple/simplification.hpp"
#include "core/holdem/situations/situation.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// What simple play costs on the window's own board. It takes several solves, so it waits for a
// click.
class BoardCostModel {
 public:
  enum class Kind : std::uint8_t { whole_range, one_size };

  struct Question {
    Kind kind = Kind::whole_range;
    holdem::SolveSetup setup;
    holdem::Viewpoint viewpoint;
    std::vector<double> other_flop_bets;

    bool operator==(const Question&) const = default;
  };
  struct Games {
    Kind kind = Kind::whole_range;
    holdem::Simplification simplification;
    holdem::SolveOptions options;

    bool operator==(const Games&) const = default;
  };
  struct Plan {
    Games games;
    holdem::SolveCost cost;
  };

  explicit BoardCostModel(TabModel& tab);
  // `typed` are the inputs behind the setup.
  void follow(holdem::SolveSetup setup, const holdem::Viewpoint& viewpoint,
              std::vector<const TextInput*> typed);

  // A free flop has sizes of its own.
  bool takes_other_flop_bets() const { return takes_other_flop_bets_; }

  ChoiceInput<Kind> kind;
  Typed<std::vector<double>> other_flop_bets;
  NumberInput accuracy;
  Task<Question, Plan> plan;
  Task<Games, holdem::SimplificationCost> cost;

 private:
  bool takes_other_flop_bets_ = false;
};

}  // namespace explorer::ui
