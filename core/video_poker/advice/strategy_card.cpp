#include "core/video_poker/advice/strategy_card.hpp"

#include <algorithm>
#include <set>

#include "core/common/try.hpp"
#include "core/video_poker/advice/card_player.hpp"
#include "core/video_poker/risk/meter.hpp"

namespace explorer::video_poker {
namespace {

Result<NumberedLines> numbered(const CardDeals& deals, const CardPlan::Section& section) {
  NumberedLines lines;
  std::set<int> seen{deals.last_resort()};
  for (const CardPlan::Line& line : section) {
    lines.emplace_back();
    for (const HoldKind& kind : line) {
      const std::optional<int> number = deals.kinds().number(kind);
      if (!number || !can_share_a_line(kind, line.front()) || !seen.insert(*number).second)
        return fail(plan_misfit());
      lines.back().push_back(*number);
    }
  }
  lines.push_back({deals.last_resort()});
  return lines;
}

Message name_on_card(const CardDeals& deals, int kind) {
  const HoldKind::Group& group = deals.kinds().all()[kind].group;
  Message name = deals.kinds().qualified_name(group);
  if (group.size == 5 || group.wilds >= deals.wilds()) return name;
  return group.wilds == 0 ? Message("hold", "%1, discarding the wilds").with(name)
                          : Message("hold", "%1, keeping %2 wild").with(name, group.wilds);
}

void write_section(const CardDeals& deals, const NumberedLines& lines, StrategyCard& card) {
  const PlayedSection played = play_section(deals, lines);
  card.play.royal_chance += played.royal_chance;
  CardSection& section = card.sections.emplace_back(CardSection{deals.wilds()});
  for (auto kinds = lines.begin(); const auto& [example, needs_details] : played.lines) {
    CardLine& written = section.lines.emplace_back(CardLine{name_on_card(deals, kinds->front())});
    const bool lists_hands =
        kinds->size() > 1 && deals.kinds().all()[kinds->front()].group.size == 5;
    written.lists_gaps = !lists_hands && deals.kinds().all()[kinds->front()].ranks == 0;
    if (lists_hands) written.name = Message("hold", "dealt");
    if (needs_details || lists_hands) written.details = deals.kinds().details(*kinds);
    if (example)
      std::tie(written.example, written.example_hold) = std::pair(example->cards, example->hold);
    ++kinds;
  }
  if (!section.lines.back().example) section.lines.pop_back();
  for (const auto& [kinds, mistake] : played.mistakes) {
    card.loss += mistake.loss;
    card.exceptions.push_back({name_on_card(deals, kinds.first), name_on_card(deals, kinds.second),
                               mistake.loss, mistake.worst.cards, mistake.worst.hold,
                               mistake.worst.best});
  }
}

}  // namespace

Message CardLine::text() const {
  if (details.empty()) return name;
  Message list = details.front();
  for (const Message& detail : std::span(details).subspan(1))
    list = (lists_gaps ? Message("list", "%1; %2") : Message("list", "%1, %2")).with(list, detail);
  return Message("card-line", "%1: %2").with(name, list);
}

Result<StrategyCard> play_card(const Analysis& analysis, double strategy_royal,
                               const CardPlan& plan, std::stop_token stop) {
  constexpr std::size_t kMostExceptions = 20;
  const Game& game = analysis.game();
  const Curve& curve = analysis.curve();
  if (std::ssize(plan.sections) != most_wilds_dealt(game.deck) + 1) return fail(plan_misfit());
  const HoldKinds kinds(analysis);
  StrategyCard card{.plan = plan, .play = {.from = strategy_royal}};
  card.climb.top = std::max(usual_meters(game, curve).high, 2 * strategy_royal);
  for (int wilds = 0; wilds < std::ssize(plan.sections); ++wilds) {
    const CardDeals deals(kinds, strategy_royal, wilds);
    EXPLORER_TRY(const NumberedLines lines, numbered(deals, plan.sections[wilds]));
    write_section(deals, lines, card);
    if (stop.stop_requested()) return cancelled();
    std::ranges::copy(find_swaps(deals, lines, strategy_royal, card.climb.top),
                      std::back_inserter(card.climb.swaps));
  }
  const Step& perfect = curve.at(strategy_royal);
  card.play.other_return =
      perfect.other_return - card.loss +
      (perfect.royal_chance - card.play.royal_chance) * strategy_royal / game.bet;
  std::ranges::stable_sort(card.exceptions, std::greater(), &CardException::loss);
  card.exceptions.resize(std::min(card.exceptions.size(), kMostExceptions));

  std::ranges::stable_sort(card.climb.swaps, {}, &CardSwap::from);
  card.climb.loss_with = card.climb.loss_without = curve.cost(card.play, card.climb.top);
  for (const CardSwap& swap : card.climb.swaps) card.climb.loss_with -= swap.gain;
  return card;
}

}  // namespace explorer::video_poker
