#include "core/video_poker/advice/card_lengths.hpp"

#include <tbb/parallel_for.h>

#include <cmath>

#include "core/video_poker/advice/card_order.hpp"

namespace explorer::video_poker {
namespace {

struct SectionOfLength {
  CardPlan::Section lines;
  double loss = HUGE_VAL;
};

// Entry i has at most i + 1 lines. With penalties, only the longest is there.
std::vector<SectionOfLength> section_lengths(const CardDeals& deals, bool with_penalties,
                                             std::stop_token stop) {
  CardOrder order(deals, with_penalties);
  order.improve(kMostCardLines, stop);
  std::vector<SectionOfLength> found(order.length());
  for (;;) {
    for (SectionOfLength& longer : std::span(found).subspan(order.length() - 1)) {
      if (order.loss() <= longer.loss) longer = {order.section(), std::max(0.0, order.loss())};
    }
    if (with_penalties || order.length() == 1 || stop.stop_requested()) return found;
    order.shorten(stop);
  }
}

CardLengths joined_sections(const HoldKinds& kinds, double strategy_royal, bool with_penalties,
                            std::stop_token stop) {
  std::vector<std::vector<SectionOfLength>> sections(most_wilds_dealt(kinds.game().deck) + 1);
  tbb::parallel_for(0, static_cast<int>(sections.size()), [&](int wilds) {
    sections[wilds] =
        section_lengths(CardDeals(kinds, strategy_royal, wilds), with_penalties, stop);
  });
  CardLengths cards(std::ranges::max_element(sections, {}, std::ranges::size)->size());
  for (std::size_t length = 0; length < cards.size(); ++length) {
    for (const std::vector<SectionOfLength>& section : sections) {
      const SectionOfLength& part = section[std::min(length, section.size() - 1)];
      cards[length].plan.sections.push_back(part.lines);
      cards[length].loss += part.loss;
    }
  }
  return cards;
}

}  // namespace

Result<CardLengths> card_lengths(const Analysis& analysis, double strategy_royal,
                                 std::stop_token stop) {
  // Penalty cards make a card harder to learn, so they come in only where it would lose too much.
  constexpr double kTolerableLoss = 0.0002;
  const HoldKinds kinds(analysis);
  CardLengths cards = joined_sections(kinds, strategy_royal, false, stop);
  if (cards.back().loss >= kTolerableLoss && !stop.stop_requested()) {
    const CardLengths finer = joined_sections(kinds, strategy_royal, true, stop);
    if (finer.back().loss < cards.back().loss) {
      cards.resize(std::max(cards.size(), finer.size()), CardOfLength(cards.back()));
      std::ranges::fill(std::span(cards).subspan(finer.size() - 1), finer.back());
    }
  }
  if (stop.stop_requested()) return cancelled();
  return cards;
}

}  // namespace explorer::video_poker
