#pragma once

#include <variant>

#include "core/holdem/practice/move_drill.hpp"
#include "core/holdem/practice/turn_drill.hpp"
#include "ui/models/practice_model.hpp"
#include "ui/models/turn/strategy_walk.hpp"
#include "ui/models/turn/turn_figures.hpp"

namespace explorer::ui {

// Which of hold'em's drills is practised, and what its chips are worth.
class TurnPractice {
 public:
  enum class Kind : std::uint8_t { moves, turns };
  enum class Scope : std::uint8_t { both, oop, ip, shown_decision };
  struct Moves {
    std::weak_ptr<holdem::SharedSolver> solver;  // A drill must not keep its memory in use.
    holdem::Spot spot;
    holdem::Accuracy accuracy;
    holdem::MoveScope scope;

    bool operator==(const Moves& other) const {
      return !solver.owner_before(other.solver) && !other.solver.owner_before(solver) &&
             spot == other.spot && accuracy.iterations == other.accuracy.iterations &&
             scope == other.scope;
    }
  };
  using Request = std::variant<Moves, holdem::TurnDrillSetup>;

  TurnPractice(TabModel& tab, SolveModel& solve);
  void follow(const StrategyWalk& strategy, Snapshot<TurnFigures>& figures,
              TurnFigures::Source source);

  ChoiceInput<Kind> kind;
  ChoiceInput<Scope> scope;
  NumberInput chip;  // In money.
  NumberInput times_an_hour;

  Task<Request, practice::DrillPointer> drill;
  PracticeModel trainer;

 private:
  // A question must not change while it is asked, so a solve is waited for until it ends or stops.
  class StillSolve : public Work {
   public:
    explicit StillSolve(SolveModel& solve) : solve_(solve) {}
    bool needs_strategy = false;

   protected:
    Status own_status() const override;
    void on_stop() override { solve_.stop(); }
    void on_resume() override { solve_.resume(); }

   private:
    SolveModel& solve_;
  };

  holdem::MoveScope move_scope(const StrategyWalk& strategy) const;

  SolveModel& solve_;
  StillSolve still_;
};

}  // namespace explorer::ui
