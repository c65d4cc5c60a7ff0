#pragma once

#include "ui/models/video_poker/game_inputs.hpp"

namespace explorer::ui {

// Edits of a game's deck, its bet and its lines, of which one at a time is picked.
class LineInputs : public QObject {
 public:
  LineInputs(Inputs& inputs, GameInputs& game);

  std::size_t picked() const { return picked_; }
  const video_poker::PayLine& line() const { return game_.value().lines[picked_]; }
  bool is_royal() const { return picked_ == 0; }  // Which takes no edits here.
  void pick(std::size_t line);
  void drop_bad_text() { show_line(); }

  void set_deck(video_poker::Deck deck);
  void set_condition(const video_poker::Condition& condition);
  Result<void> add_line();
  void remove_line();

  NumberInput bet;
  Typed<RankMask> ranks;  // Both are blank for any.
  Typed<RankMask> kickers;
  Typed<double> pay;

 private:
  void show_line();

  Inputs& inputs_;
  GameInputs& game_;
  std::size_t picked_ = 1;
};

}  // namespace explorer::ui
