#pragma once

#include "core/holdem/situations/situation.hpp"
#include "ui/models/turn/solve_model.hpp"

namespace explorer::ui {

// A line of moves and cards from the root of the solve, and the point on it that is shown.
class StrategyWalk {
 public:
  struct Place {
    std::weak_ptr<holdem::SharedSolver> solver;
    std::weak_ptr<holdem::SharedSolver> unlocked;
    holdem::Spot spot;
    holdem::Seats seats;
    holdem::Accuracy accuracy;
    holdem::Steps path;
    std::size_t depth = 0;  // The steps after it are kept, to go forward again.
    bool is_rough = false;
    bool compares = false;

    bool operator==(const Place& other) const {
      return spot == other.spot && seats == other.seats &&
             accuracy.iterations == other.accuracy.iterations && is_rough == other.is_rough &&
             path == other.path && depth == other.depth && compares == other.compares;
    }
  };
  struct View {
    holdem::Position position;
    std::optional<holdem::Position> before;  // The same without the locks.
    holdem::Position end;                    // Of the whole line, in outline.

    std::size_t depth() const { return position.history.size(); }
    holdem::Steps path() const;  // To the end.
  };
  enum class Detail : std::uint8_t { kinds, hands, move_evs, costs };

  explicit StrategyWalk(TabModel& tab);
  void follow(SolveModel& solve, const holdem::Seats& seats);

  void start_at(Card turn);  // After the line that the turn cards are of.
  void show(const holdem::Steps& path);
  holdem::Steps shown_path() const;
  // These start from what is shown.
  void take(const holdem::Step& step);
  void deal(std::size_t step, Card card);  // In place of the one that is there, if any.
  void go_to(std::size_t depth);
  void go_by(int steps);

  const std::optional<holdem::HandClass>& picked() const { return picked_; }
  void toggle(holdem::HandClass hand);
  void show_hand(const holdem::Steps& path, holdem::HandClass hand);  // With each move's EV.

  ChoiceInput<std::optional<holdem::Measure>> numbers;  // Beside each hand's name.
  ChoiceInput<Detail> detail;
  Flag shows_before;  // It solves without the locks, if that solve is not in hand.
  Task<Place, View> view;

 private:
  // A line that is current may still wait for its strategy to be solved again.
  class Source : public Work {
   public:
    SolveModel* solve = nullptr;

   protected:
    Status own_status() const override { return solve->strategy_status(); }
    void on_stop() override { solve->stop(); }
    void on_resume() override { solve->resume(); }
  };
  // What a path makes no sense without.
  struct Root {
    std::vector<Card> board;
    holdem::Actions forced;

    bool operator==(const Root&) const = default;
  };

  void start_from(const Root& root);
  void fit_path_to_view();

  TabModel& tab_;
  Source source_;
  Root root_;
  holdem::Actions line_to_turn_;
  holdem::Steps path_;
  std::size_t depth_ = 0;
  std::size_t lock_count_ = 0;
  std::optional<holdem::HandClass> picked_;
};

}  // namespace explorer::ui
