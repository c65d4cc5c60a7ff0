#include "core/video_poker/advice/reasons.hpp"

#include <algorithm>
#include <map>

namespace explorer::video_poker {

Reasons::Reasons(const Switches& switches) : bet_(switches.kinds.game().bet) {
  const HoldKinds& kinds = switches.kinds;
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

  for (const Switch& step : switches.all) {
    const int text = text_of(step.winner, step.loser);
    auto alike = steps_.rbegin();
    while (alike != steps_.rend() && alike->step.at == step.at && alike->text != text) ++alike;
    if (alike != steps_.rend() && alike->step.at == step.at) {
      alike->step.royal_chance += step.royal_chance;
    } else {
      steps_.push_back({step, text});
    }
  }
}

std::vector<Overtake> Reasons::between(double low, double high, double royal) const {
  std::map<int, std::pair<Overtake, double>> found;  // With the royals of its largest step.
  const auto at = [](const Named& named) { return named.step.at; };
  const auto first = std::ranges::upper_bound(steps_, low, {}, at);
  for (const auto& [step, text] :
       std::span(first, std::ranges::upper_bound(first, steps_.end(), high, {}, at))) {
    auto& [overtake, largest] = found[text];
    if (largest == 0) overtake = {.text = texts_[text], .first_threshold = step.at};
    overtake.last_threshold = step.at;
    overtake.royal_chance_added += step.royal_chance;
    overtake.cost += step.royal_chance * (step.at - royal) / bet_;
    if (step.royal_chance <= largest) continue;
    largest = step.royal_chance;
    overtake.threshold = step.at;
    overtake.example = step.example;
    overtake.example_before = step.before;
    overtake.example_after = step.after;
  }
  std::vector<Overtake> overtakes;
  overtakes.reserve(found.size());
  for (auto& [text, entry] : found) overtakes.push_back(std::move(entry.first));
  std::ranges::stable_sort(overtakes, std::greater(), &Overtake::royal_chance_added);
  return overtakes;
}

}  // namespace explorer::video_poker
