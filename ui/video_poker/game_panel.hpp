#pragma once

#include "core/video_poker/game.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"

class QCheckBox;

namespace explorer::ui {

class Choice;
class Form;
class LogSlider;

// The game and its pays, the two royal values, and the pinned game.
class GamePanel : public QWidget {
  Q_OBJECT

 public:
  explicit GamePanel(Inputs& inputs);

  const video_poker::Game& game() const { return game_; }  // With the royal at the progressive.
  const std::optional<video_poker::Game>& pinned() const { return pinned_; }
  double strategy_royal() const;

  void set_strategy_royal(double coins);
  // It says itself what is wrong with a file. An empty encoding is detected.
  void open_game(const QString& path, const std::string& encoding = {});

 signals:
  void pays_changed();
  void royals_changed();
  void pin_changed();

 private:
  void save_game();
  void bind(Inputs& inputs);
  void set_game(const video_poker::Game& game);
  void set_pinned(std::optional<video_poker::Game> game);
  void rebuild_pays();
  void show_game();
  void edit(Field* field, const Result<video_poker::Game>& edited);
  void follow_progressive();

  Inputs& inputs_;
  video_poker::Game game_;
  std::optional<video_poker::Game> pinned_;
  Choice* games_;
  LogSlider* progressive_;
  LogSlider* strategy_;
  QCheckBox* follows_;
  QCheckBox* pin_;
  Note* heading_;
  QWidget* pay_holder_;
  Form* pay_form_ = nullptr;
  std::vector<NumberField*> pays_;  // By line, from the second.
};

}  // namespace explorer::ui
