#pragma once

#include <memory>

#include "core/video_poker/game.hpp"
#include "ui/models/text_input.hpp"

namespace explorer::ui {

// The game, with the royal at the progressive, and the fields that edit it. Games are stored whole,
// so that a workspace does not depend on the built-in ones.
class GameInputs : public QObject {
  Q_OBJECT

 public:
  // A field of the pay table.
  struct Pay {
    std::optional<video_poker::PayLine> line;  // None for the wheel's mean.
    std::unique_ptr<Typed<double>> input;
  };

  explicit GameInputs(Inputs& inputs);

  const video_poker::Game& value() const { return game_.value(); }
  void load(const video_poker::Game& game);
  // Under a name of its own if it was edited, and not at all while a field is bad.
  Result<video_poker::Game> for_file() const;

  NumberInput& progressive() { return progressive_; }
  Flag& editing() { return editing_; }    // Whether the pays show as fields.
  Flag& one_coin() { return one_coin_; }  // Whether they show for one coin, or for the whole bet.
  double as_shown(double coins) const { return one_coin_.value() ? coins / value().bet : coins; }
  Result<double> parse_pay(const std::string& text, double most) const;  // Gives the whole bet's.
  const std::vector<Pay>& pays() const { return pays_; }
  std::vector<const TextInput*> typed_pays() const;

 signals:
  void pays_replaced();
  void game_changed();  // Or how its pays are shown.

 private:
  void show_game();
  void add_pay(const std::optional<video_poker::PayLine>& line);

  Inputs& inputs_;
  ValueInput<video_poker::Game> game_;
  NumberInput progressive_;
  Flag editing_;
  Flag one_coin_;
  std::vector<Pay> pays_;
};

Result<video_poker::Game> read_stored_game(const QVariant& stored);
QVariant stored_game(const video_poker::Game& game);

}  // namespace explorer::ui
