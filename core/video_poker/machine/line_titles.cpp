#include "core/video_poker/machine/line_titles.hpp"

#include "core/video_poker/machine/conditions.hpp"

namespace explorer::video_poker {
namespace {

Message set_title(const Condition& condition) {
  const Message ranks = condition.ranks == mask_of(Rank::ace)
                            ? Message("pay-line", "aces")
                            : Message::verbatim(rank_runs(condition.ranks));
  switch (condition.pattern) {
    case Pattern::five_of_a_kind:
      return Message("pay-line", "five %1").with(ranks);
    case Pattern::quads:
      return Message("pay-line", "four %1").with(ranks);
    default:
      return Message("pay-line", "%1 of %2").with(pattern_title(condition.pattern), ranks);
  }
}

Message condition_title(const Condition& condition) {
  const bool counts_wilds = condition.pattern == Pattern::wilds;
  if (counts_wilds && condition.wilds == 4 && condition.jokers == 0 &&
      condition.kickers == kAllRanks)
    return Message("pay-line", "four deuces");
  Message title = counts_wilds
                      ? Message("pay-line", "%1 wild cards").with(condition.wilds.value_or(0))
                  : condition.ranks == kAllRanks ? pattern_title(condition.pattern)
                                                 : set_title(condition);
  if (condition.kickers != kAllRanks)
    title = Message("pay-line", "%1 with %2").with(title, rank_runs(condition.kickers));
  if (condition.wilds && !counts_wilds)
    title = Message("pay-line", "%1, %2 wild").with(title, *condition.wilds);
  if (condition.jokers) title = Message("pay-line", "%1, %2 joker").with(title, *condition.jokers);
  return title;
}

bool is_named_by_us(const PayLine& line) {
  const auto has_it = [&](const Game& game) {
    return std::ranges::count(game.lines, line.name, &PayLine::name) > 0;
  };
  return line.name.substr(0, line.name.find('.')) == name_for(line.condition) ||
         std::ranges::any_of(built_in_games(), has_it);
}

}  // namespace

Message pattern_title(Pattern pattern) {
  const std::array titles{
      Message("pay-line", "royal flush"),     Message("pay-line", "wild royal"),
      Message("pay-line", "five of a kind"),  Message("pay-line", "straight flush"),
      Message("pay-line", "four of a kind"),  Message("pay-line", "full house"),
      Message("pay-line", "flush"),           Message("pay-line", "straight"),
      Message("pay-line", "three of a kind"), Message("pay-line", "two pair"),
      Message("pay-line", "one pair"),        Message("pay-line", "wild cards")};
  return titles.at(static_cast<std::size_t>(pattern));
}

Message line_title(const PayLine& line) {
  if (line.name == "high-pair") return Message("pay-line", "high pair");
  if (line.name == "four-deuces") return Message("pay-line", "four deuces");
  if (line.name == "four-deuces-ace") return Message("pay-line", "four deuces with an ace");
  return is_named_by_us(line) ? condition_title(line.condition) : Message::verbatim(line.name);
}

Message line_title(const Game& game, std::size_t line) {
  return line < game.lines.size() ? line_title(game.lines[line]) : Message("pay-line", "nothing");
}

}  // namespace explorer::video_poker
