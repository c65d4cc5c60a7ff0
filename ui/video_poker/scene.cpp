#include "ui/video_poker/scene.hpp"

#include "core/video_poker/line_titles.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

QString PokerScene::title() const {
  return PokerView::tr("%1 · RF progressive %2 · strategy value %3")
      .arg(translated(game_title(game())), short_number(royal()), short_number(strategy_royal));
}

}  // namespace explorer::ui
