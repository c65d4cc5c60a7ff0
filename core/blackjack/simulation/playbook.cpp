#include "core/blackjack/simulation/playbook.hpp"

#include <map>

#include "core/blackjack/exact/hand_graph.hpp"
#include "core/common/assert.hpp"

namespace explorer::blackjack {
namespace {

// Numbers the hands as they are met, giving one state to all that play alike.
class HandNumbers {
 public:
  struct Known {
    Hand hand;
    Allowed allowed;
    Finish finish;
  };

  HandNumbers(const Rules& rules, bool by_totals) : rules_(rules), by_totals_(by_totals) {}

  Playbook::State state_of(const Hand& hand, Allowed allowed, bool is_dealt) {
    const Finish finish = finish_of(hand, is_dealt);
    if (finish == Finish::bust || finish == Finish::charlie) allowed = {.hit = false};
    const auto [place, is_new] = states_.try_emplace(
        {finish == Finish::bust ? 0 : kind_of(hand), allowed, finish}, known_.size());
    if (is_new) known_.push_back({hand, allowed, finish});
    return (place->second << kCardBits) + static_cast<int>(finish);
  }

  const std::vector<Known>& known() const { return known_; }

 private:
  Finish finish_of(const Hand& hand, bool is_dealt) const {
    if (hand.total() > 21) return Finish::bust;
    if (rules_.is_charlie(hand)) return Finish::charlie;
    if (is_dealt && hand.is_blackjack()) return Finish::blackjack;
    return static_cast<Finish>(std::max(0, hand.total() - 16));
  }

  int kind_of(const Hand& hand) const {
    if (!by_totals_) return HandGraph::get().find(hand);
    return hand.total() + (hand.is_soft() ? 32 : 0) + (rules_.charlie > 0 ? 64 * hand.size() : 0);
  }

  const Rules& rules_;
  bool by_totals_;
  std::map<std::tuple<int, Allowed, Finish>, int> states_;
  std::vector<Known> known_;
};

}  // namespace

Player player_of(const Strategy& strategy) {
  Player player{.choose = std::bind_front(&Strategy::action, strategy),
                .insurance_index = strategy.insurance_index};
  for (const IndexPlay& play : strategy.index_plays()) {
    player.counts = {std::min(player.counts.lowest, play.index - 1),
                     std::max(player.counts.highest, play.index)};
  }
  return player;
}

Playbook::Playbook(const Rules& rules, const Player& player, const PerValue<std::int32_t>& tags)
    : counts(player.counts) {
  HandNumbers numbers(rules, player.plays_by_totals);
  for (const Value first : kValues) {
    for (const Value second : kValues) {
      const Hand hand{first, second};
      dealt[place_of(first, second)] = numbers.state_of(hand, allowed_unsplit(rules, hand), true);
      for (int hands = 2; hands <= rules.split_hands; ++hands) {
        split[hands][place_of(first, second)] =
            numbers.state_of(hand, allowed_after_split(rules, hand, first, hands), false);
      }
    }
  }
  for (; states < std::ssize(numbers.known()); ++states) {
    const auto [hand, allowed, ending] = numbers.known()[states];
    for (const Value card : kValues)
      draws.push_back(tags[card] * (1 << kStateBits) +
                      (allowed.hit ? numbers.state_of(hand.with(card), {}, false) : 0));
    draws.resize((states + 1) << kCardBits);
  }
  EXPLORER_ASSERT(states << kCardBits <= 1 << kStateBits);

  for (int count = counts.lowest; count <= counts.highest; ++count) {
    for (const auto& [hand, allowed, ending] : numbers.known()) {
      std::int32_t& word = actions.emplace_back();
      if (ending == Finish::blackjack || !(allowed.hit || allowed.split)) continue;
      for (const Value upcard : kValues) {
        const Action chosen = player.choose(hand, upcard, allowed, count);
        EXPLORER_ASSERT(allowed.has(chosen));
        word |= static_cast<int>(chosen) << (kActionBits * static_cast<int>(upcard));
      }
    }
  }
}

}  // namespace explorer::blackjack
