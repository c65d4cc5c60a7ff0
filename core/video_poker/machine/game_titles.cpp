#include "core/video_poker/machine/game_titles.hpp"

#include <set>

#include "core/common/text.hpp"

namespace explorer::video_poker {
namespace {

// A game whose name is not here is shown in English.
Message phrase(std::string_view english) {
  static const std::vector<Message> known = {Message("game", "Aoguru"),
                                             Message("game", "Jacks or Better"),
                                             Message("game", "Tens or Better"),
                                             Message("game", "Bonus Poker"),
                                             Message("game", "Bonus Poker Deluxe"),
                                             Message("game", "Aces and Faces"),
                                             Message("game", "Double Bonus"),
                                             Message("game", "Double Double Bonus"),
                                             Message("game", "Double Jackpot"),
                                             Message("game", "Super Aces Bonus"),
                                             Message("game", "Royal Aces Bonus"),
                                             Message("game", "Super Double Bonus"),
                                             Message("game", "Super Double Double Bonus"),
                                             Message("game", "Triple Bonus"),
                                             Message("game", "Triple Double Bonus"),
                                             Message("game", "Triple Triple Bonus"),
                                             Message("game", "All American"),
                                             Message("game", "Deuces Wild"),
                                             Message("game", "Loose Deuces"),
                                             Message("game", "Double Deuces"),
                                             Message("game", "Bonus Deuces Wild"),
                                             Message("game", "Super Bonus Deuces Wild"),
                                             Message("game", "Deuces and Joker Wild"),
                                             Message("game", "Joker Poker"),
                                             Message("game", "Double Joker"),
                                             Message("game", "full pay"),
                                             Message("game", "Not So Ugly"),
                                             Message("game", "kings or better"),
                                             Message("game", "two pair or better"),
                                             Message("game", "two pair"),
                                             Message("game", "Atlantic City")};
  const auto found =
      std::ranges::find(known, english, [](const Message& each) { return each.text(); });
  return found == known.end() ? Message::verbatim(std::string(english)) : *found;
}

// A built-in title is phrases between commas, each of which may end in a variant.
struct TitlePart {
  std::string_view words;
  std::string_view variant;
};

std::vector<TitlePart> title_parts(std::string_view title) {
  std::vector<TitlePart> parts;
  for (const std::string_view part : split(title, ",")) {
    const std::size_t space = part.rfind(' ');
    const bool has_variant = space != std::string_view::npos && is_digit(part[space + 1]);
    parts.push_back(has_variant ? TitlePart{part.substr(0, space), part.substr(space + 1)}
                                : TitlePart{part, {}});
  }
  return parts;
}

Message joined(const std::vector<TitlePart>& parts) {
  Message title;
  for (const TitlePart& part : parts) {
    Message words = phrase(part.words);
    if (!part.variant.empty()) words = Message("game", "%1 %2").with(words, part.variant);
    title = &part == parts.data() ? words : Message("game", "%1, %2").with(title, words);
  }
  return title;
}

// Without variants and nicknames, but with the lowest hand that pays.
std::vector<TitlePart> plain_name(const Game& game) {
  std::vector<TitlePart> name;
  for (const TitlePart& part : title_parts(game.title)) {
    if (name.empty() || part.words.ends_with("or better")) name.push_back({part.words, {}});
  }
  return name;
}

const Game* stock_of(const Game& game) {
  const auto stock = std::ranges::find(built_in_games(), game.title, &Game::title);
  return stock == built_in_games().end() ? nullptr : &*stock;
}

bool pay_alike(const Game& game, const Game& stock) {
  return are_related(game, stock) && pays_apart(game, stock) == 0;
}

Message marked_edited(const Message& title) { return Message("game", "%1 (edited)").with(title); }

}  // namespace

Message game_title(const Game& game) {
  const Game* stock = stock_of(game);
  if (stock == nullptr) return Message::verbatim(game.title);
  if (pay_alike(game, *stock)) return joined(title_parts(stock->title));
  const Game* nearest = nearest_relative(game);
  const std::string variant = variant_of(game);
  if (nearest != nullptr && pay_alike(game, *nearest)) return joined(title_parts(nearest->title));
  if (variant.empty()) return marked_edited(joined(title_parts(stock->title)));
  std::vector<TitlePart> name = plain_name(nearest != nullptr ? *nearest : *stock);
  name.back().variant = variant;
  const bool says_all = nearest != nullptr && !differ_beyond_variant(game, *nearest);
  return says_all ? joined(name) : marked_edited(joined(name));
}

Message family_title(const Family& family) {
  std::set<std::string_view> seen;
  Message title;
  for (const Game* game : family) {
    const std::vector<TitlePart> name = plain_name(*game);
    if (!seen.insert(name.front().words).second) continue;
    title = seen.size() == 1 ? joined(name) : Message("game", "%1 · %2").with(title, joined(name));
  }
  return title;
}

Game named_apart(Game game) {
  const Game* stock = stock_of(game);
  if (stock == nullptr || (pay_alike(game, *stock) && game.bet == stock->bet)) return game;
  game.title = game_title(game).text();
  game.id += "-edited";
  return game;
}

}  // namespace explorer::video_poker
