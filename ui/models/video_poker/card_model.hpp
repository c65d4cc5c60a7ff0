#pragma once

#include <QJsonObject>

#include "core/video_poker/advice/card_lengths.hpp"
#include "core/video_poker/advice/strategy_card.hpp"
#include "ui/models/task.hpp"
#include "ui/models/video_poker/game_inputs.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

// The strategy card: the best of a chosen length, until the user moves or removes a line.
class PokerCardModel {
 public:
  struct Request {
    Play play;
    video_poker::CardPlan best;  // Unless there is one of the user's own.
    QString own;

    bool operator==(const Request&) const = default;
  };
  // A line of the card, counting from 0.
  struct Place {
    int wilds = 0;
    int line = 0;
  };

  PokerCardModel(TabModel& tab, const GameInputs& game);
  void follow(Snapshot<Play>& play);

  // The user's card for this game, as `write_plan` gives it, or empty. Each game keeps its own.
  QString own() const;
  void set_own(const QString& plan);

  int movable_lines(int wilds) const;  // All but the last resort.
  void move_line(Place place, int steps);
  void remove_line(Place place);

  ChoiceInput<int> length;

  Task<Play, video_poker::CardLengths> lengths;
  Task<Request, video_poker::StrategyCard> played;

 private:
  std::optional<video_poker::CardPlan> plan() const;
  void adopt(const video_poker::CardPlan& edited);

  const GameInputs& game_;
  ValueInput<QJsonObject> own_cards_;  // By the game's id.
};

}  // namespace explorer::ui
