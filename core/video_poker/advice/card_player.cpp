#include "core/video_poker/advice/card_player.hpp"

#include <algorithm>
#include <limits>

namespace explorer::video_poker {
namespace {

// Where a kind stands on the card.
struct Placing {
  int place = std::numeric_limits<int>::max();
  int line = 0;
  std::vector<int> lines_of_its_name;
};

void keep_example(PlayedSection::Line& line, const PlayedSection::Example& example) {
  if (!line.example || example.loss <= 0) line.example = example;
}

void add_mistake(PlayedSection::Mistake& sum, const PlayedSection::Mistake& mistake) {
  sum.loss += mistake.loss;
  if (mistake.worst.loss > sum.worst.loss) sum.worst = mistake.worst;
}

struct CardPlayer {
  void operator()(const Deal& deal, Hold best, const std::vector<Offer>& offers) {
    const Offer& chosen = *std::ranges::min_element(
        offers, {}, [this](const Offer& offer) { return placings[offer.kind].place; });
    const int line = placings[chosen.kind].line;
    const PlayedSection::Example example{deal.cards(), chosen.hold, best, chosen.loss};
    played.royal_chance += chosen.royal_chance;
    keep_example(played.lines[line], example);
    if (chosen.loss > 0)
      add_mistake(played.mistakes[{chosen.kind, kinds->find(deal, best)}], {chosen.loss, example});
    for (const Offer& offer : offers) {
      for (const int named : placings[offer.kind].lines_of_its_name) {
        if (named < line || (named == line && offer.loss > chosen.loss))
          played.lines[named].needs_details = true;
      }
    }
  }

  const HoldKinds* kinds = nullptr;
  std::span<const Placing> placings;  // By kind.
  PlayedSection played;
};

}  // namespace

PlayedSection play_section(const CardDeals& deals, const NumberedLines& lines) {
  const std::vector<HoldKind>& kinds = deals.kinds().all();
  std::vector<Placing> placings(kinds.size());
  std::vector<int> named;
  for (int line = 0, place = 0; line < std::ssize(lines); ++line) {
    for (const int kind : lines[line]) {
      placings[kind].place = place++;
      placings[kind].line = line;
    }
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
      const auto is_alike = [&](int listed) { return kinds[listed].group == kinds[kind].group; };
      if (std::ranges::none_of(lines[line], is_alike)) continue;
      if (placings[kind].lines_of_its_name.empty()) named.push_back(kind);
      placings[kind].lines_of_its_name.push_back(line);
    }
  }
  PlayedSection all{.lines = std::vector<PlayedSection::Line>(lines.size())};
  for (const CardPlayer& part :
       deals.visit_offers(named, CardPlayer{&deals.kinds(), placings, all})) {
    all.royal_chance += part.played.royal_chance;
    for (auto sum = all.lines.begin(); const PlayedSection::Line& line : part.played.lines) {
      if (line.example) keep_example(*sum, *line.example);
      (sum++)->needs_details |= line.needs_details;
    }
    for (const auto& [pair, mistake] : part.played.mistakes)
      add_mistake(all.mistakes[pair], mistake);
  }
  return all;
}

}  // namespace explorer::video_poker
