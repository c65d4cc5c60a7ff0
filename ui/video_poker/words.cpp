#include "ui/video_poker/words.hpp"

#include "core/video_poker/machine/game_titles.hpp"
#include "core/video_poker/machine/line_titles.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

using namespace video_poker;

QString PokerWords::play(const Play& play) {
  return tr("%1 · RF progressive %2 · strategy value %3")
      .arg(translated(game_title(play.game())), short_number(play.royal()),
           short_number(play.strategy_royal));
}

QString PokerWords::holds(const Play& play) {
  return play.is_best()
             ? tr("with the best holds")
             : tr("playing as if the royal paid %1").arg(short_number(play.strategy_royal));
}

QString PokerWords::line(const PayLine& line) { return capitalized(translated(line_title(line))); }

QString PokerWords::royal_every(const Step& step) {
  return step.royal_every() ? fixed(*step.royal_every(), 0) : tr("Never");
}

QString PokerWords::wheel_caveat(const Game& game) {
  return game.has_wheel() ? tr("The wheel counts as its mean, so its own spread is left out.")
                          : QString();
}

}  // namespace explorer::ui
