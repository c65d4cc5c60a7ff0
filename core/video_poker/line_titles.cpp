#include "core/video_poker/line_titles.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace explorer::video_poker {

Message line_title(const std::string& name) {
  static const std::map<std::string, Message> titles = {
      {"royal", Message("pay-line", "royal flush")},
      {"four-deuces", Message("pay-line", "four deuces")},
      {"five-of-a-kind", Message("pay-line", "five of a kind")},
      {"wild-royal", Message("pay-line", "wild royal")},
      {"straight-flush", Message("pay-line", "straight flush")},
      {"quad-aces-kicker-2-4", Message("pay-line", "four aces with 2-4")},
      {"quad-2-4-kicker-a-4", Message("pay-line", "four 2-4 with A-4")},
      {"quad-aces", Message("pay-line", "four aces")},
      {"quad-2-4", Message("pay-line", "four 2-4")},
      {"quads", Message("pay-line", "four of a kind")},
      {"full-house", Message("pay-line", "full house")},
      {"flush", Message("pay-line", "flush")},
      {"straight", Message("pay-line", "straight")},
      {"trips", Message("pay-line", "three of a kind")},
      {"two-pair", Message("pay-line", "two pair")},
      {"high-pair", Message("pay-line", "high pair")},
      {"nothing", Message("pay-line", "nothing")},
  };
  return titles.contains(name) ? titles.at(name) : Message::verbatim(name);
}

Message game_title(const Game& game) {
  static const std::map<std::string, Message> titles = [] {
    std::map<std::string, Message> by_english;
    for (const Message& title :
         {Message("game", "Aoguru"), Message("game", "Jacks or Better 9/6"),
          Message("game", "Jacks or Better 8/5"), Message("game", "Bonus Poker 8/5"),
          Message("game", "Double Bonus 10/7"), Message("game", "Double Double Bonus 9/6"),
          Message("game", "Double Double Bonus 10/6"), Message("game", "Triple Double Bonus 9/7"),
          Message("game", "All American"), Message("game", "Deuces Wild, full pay"),
          Message("game", "Deuces Wild, Not So Ugly"), Message("game", "Loose Deuces 17/10"),
          Message("game", "Joker Poker, kings or better"),
          Message("game", "Joker Poker, two pair or better"), Message("game", "Double Joker")}) {
      by_english[title.text()] = title;
    }
    return by_english;
  }();
  if (!titles.contains(game.title)) return Message::verbatim(game.title);
  return is_edited(game) ? Message("game", "%1 (edited)").with(titles.at(game.title))
                         : titles.at(game.title);
}

bool is_edited(const Game& game) {
  const auto stock = std::ranges::find(built_in_games(), game.title, &Game::title);
  if (stock == built_in_games().end()) return false;
  const auto pays = [](const Game& each) {
    return std::tuple(each.deck, each.bet, each.wheel_mean, with_royal(each, 0).lines);
  };
  return pays(*stock) != pays(game);
}

Game named_apart(Game game) {
  if (!is_edited(game)) return game;
  game.title = game_title(game).text();
  game.id += "-edited";
  return game;
}

}  // namespace explorer::video_poker
