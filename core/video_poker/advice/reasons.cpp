#include "core/video_poker/advice/reasons.hpp"

#include <algorithm>
#include <map>

#include "core/video_poker/advice/hold_kind.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

Reasons::Reasons(const Analysis& analysis) : bet_(analysis.game().bet) {
  const HoldValues& values = analysis.values();
  const HoldKinds kinds(analysis);
  const auto total =
      static_cast<double>(values.tables().deal_count() * values.tables().denominator());

  // Groups that differ only in their wild cards can share a name, and are then one reason.
  std::map<std::string, int> name_numbers;
  std::vector<int> name_of_kind;
  for (const HoldKind& kind : kinds.all())
    name_of_kind.push_back(
        name_numbers.try_emplace(kinds.name(kind.group).text(), name_numbers.size()).first->second);
  std::vector<int> text_of_pair(name_numbers.size() * name_numbers.size(), -1);
  const auto text_of = [&](int winner, int loser) {
    int& text = text_of_pair[name_of_kind[winner] * name_numbers.size() + name_of_kind[loser]];
    if (text < 0) {
      text = static_cast<int>(texts_.size());
      const Message better = kinds.name(kinds.all()[winner].group);
      texts_.push_back(
          name_of_kind[winner] == name_of_kind[loser]
              ? Message("overtake", "%1 > the same with fewer royals").with(better)
              : Message("overtake", "%1 > %2").with(better, kinds.name(kinds.all()[loser].group)));
    }
    return text;
  };

  std::map<std::pair<double, int>, Change> pooled;
  for (const Deal& deal : values.tables().deals()) {
    const HoldBases bases = values.bases(deal);
    Envelope envelope = values.envelope(deal, bases);
    if (envelope.size > 1 && envelope.pieces[0].line.royals == 0)
      envelope.pieces[0].line.hold = values.steadiest(deal, bases, envelope.pieces[0].line);
    for (int piece = 1; piece < envelope.size; ++piece) {
      const auto& [at, after] = envelope.pieces[piece];
      const HoldLine& before = envelope.pieces[piece - 1].line;
      const int text = text_of(kinds.find(deal, after.hold), kinds.find(deal, before.hold));
      Change& change =
          pooled
              .try_emplace({at, text}, Change{at, text, 0, 0, deal.cards, before.hold, after.hold})
              .first->second;
      change.royal_chance +=
          deal.copies * static_cast<double>(after.royals - before.royals) / total;
      change.other_return += deal.copies * static_cast<double>(after.base - before.base) /
                             HoldValues::kUnitsPerCoin / total / bet_;
    }
  }
  for (const auto& [key, change] : pooled) changes_.push_back(change);
}

std::vector<Overtake> Reasons::between(double low, double high, double royal) const {
  std::map<int, std::pair<Overtake, double>> found;  // With the royals of its largest step.
  for (auto change = std::ranges::upper_bound(changes_, low, {}, &Change::at);
       change != changes_.end() && change->at <= high; ++change) {
    auto& [overtake, largest] = found[change->text];
    if (largest == 0) overtake = {.text = texts_[change->text], .first_threshold = change->at};
    overtake.last_threshold = change->at;
    overtake.royal_chance_added += change->royal_chance;
    overtake.cost -= change->other_return + change->royal_chance * royal / bet_;
    if (change->royal_chance <= largest) continue;
    largest = change->royal_chance;
    overtake.threshold = change->at;
    overtake.example = change->example;
    overtake.example_before = change->before;
    overtake.example_after = change->after;
  }
  std::vector<Overtake> overtakes;
  overtakes.reserve(found.size());
  for (auto& [text, entry] : found) overtakes.push_back(std::move(entry.first));
  std::ranges::stable_sort(overtakes, std::greater(), &Overtake::royal_chance_added);
  return overtakes;
}

}  // namespace explorer::video_poker
