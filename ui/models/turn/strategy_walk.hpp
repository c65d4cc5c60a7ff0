#pragma once

#include "ui/models/turn/solve_model.hpp"

namespace explorer::ui {

// One point of the solved line, and the way there from a turn card.
class StrategyWalk {
 public:
  struct Place {
    std::weak_ptr<holdem::SharedSolver> solver;
    holdem::Spot spot;
    holdem::Accuracy accuracy;
    holdem::Path path;
    bool is_rough = false;

    bool operator==(const Place& other) const {
      return spot == other.spot && accuracy.iterations == other.accuracy.iterations &&
             path == other.path;
    }
  };
  struct View {
    holdem::Position position;
    std::vector<std::variant<holdem::Move, Card>> trail;  // Each step that could be taken.
  };

  explicit StrategyWalk(TabModel& tab);
  void follow(SolveModel& solve, const holdem::Flop& flop);

  void start_at(Card turn);
  void take(std::variant<int, Card> step);  // From the position that is shown.
  void deal_river(Card river);              // In place of the one that is there, if any.
  void go_back_to(std::size_t steps);

  const std::optional<holdem::HandClass>& picked() const { return picked_; }
  void toggle(holdem::HandClass hand);

  ChoiceInput<std::optional<holdem::Measure>> numbers;  // Beside each hand's name.
  Task<Place, View> view;

 private:
  // A line that is current may still wait for its strategy to be solved again.
  class Source : public Work {
   public:
    SolveModel* solve = nullptr;

   protected:
    Status own_status() const override;
    void on_stop() override { solve->stop(); }
    void on_resume() override { solve->resume(); }
  };

  TabModel& tab_;
  Source source_;
  holdem::Path path_;
  std::optional<holdem::HandClass> picked_;
};

}  // namespace explorer::ui
