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

    Action action(const SimulatedPlayer& player, Value upcard, int count) const {
      if (finish == Finish::blackjack || !(allowed.hit || allowed.split)) return Action::stand;
      const Action chosen = player.choose(hand, upcard, allowed, count);
      EXPLORER_ASSERT(allowed.has(chosen));
      return chosen;
    }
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

template <typename StateOf>
std::vector<std::int32_t> two_card_table(const SimulatedPlayer& player, const HandNumbers& numbers,
                                         StateOf state_of) {
  std::vector<std::int32_t> table(player.counts.size() * Playbook::kThreeCards);
  for (const Value first : kValues) {
    for (const Value second : kValues) {
      const Playbook::State state = state_of(first, second);
      const HandNumbers::Known& known = numbers.known()[state >> kCardBits];
      for (int row = 0; row < player.counts.size(); ++row) {
        for (const Value upcard : kValues) {
          table[row * Playbook::kThreeCards + Playbook::place_of(first, upcard, second)] =
              static_cast<int>(known.action(player, upcard, player.counts.lowest + row))
                  << Playbook::kStateBits |
              state;
        }
      }
    }
  }
  return table;
}

}  // namespace

SimulatedPlayer player_of(const Strategy& strategy) {
  SimulatedPlayer player{.choose = std::bind_front(&Strategy::action, strategy),
                         .insurance_index = strategy.insurance_index};
  for (const IndexPlay& play : strategy.index_plays()) {
    player.counts = {std::min(player.counts.lowest, play.index - 1),
                     std::max(player.counts.highest, play.index)};
  }
  return player;
}

Playbook::Playbook(const Rules& rules, const SimulatedPlayer& player) : counts(player.counts) {
  HandNumbers numbers(rules, player.plays_by_totals);
  deals = two_card_table(player, numbers, [&](Value first, Value second) {
    return numbers.state_of({first, second}, allowed_unsplit(rules, {first, second}), true);
  });
  const auto split_table = [&](int hands) {
    const auto state_of = [&](Value pair, Value card) {
      return numbers.state_of({pair, card}, allowed_after_split(rules, {pair, card}, pair, hands),
                              false);
    };
    return two_card_table(player, numbers, state_of);
  };
  splits = split_table(2);
  last_splits = split_table(Rules::kMostSplitHands);

  // Each hand that is reached may reach more.
  std::vector<State> longer;
  for (std::size_t number = 0; number < numbers.known().size(); ++number) {
    const auto [hand, allowed, ending] = numbers.known()[number];
    for (const Value card : kValues)
      longer.push_back(allowed.hit ? numbers.state_of(hand.with(card), {}, false) : 0);
    longer.resize((number + 1) << kCardBits);
  }
  hit_row_size = static_cast<int>(longer.size());
  EXPLORER_ASSERT(hit_row_size <= 1 << kStateBits);
  std::vector<std::int32_t> upcards_hit(numbers.known().size());
  for (int count = counts.lowest; count <= counts.highest; ++count) {
    for (std::size_t number = 0; number < upcards_hit.size(); ++number) {
      upcards_hit[number] = 0;
      for (const Value upcard : kValues) {
        if (numbers.known()[number].action(player, upcard, count) == Action::hit)
          upcards_hit[number] |= 1 << static_cast<int>(upcard);
      }
    }
    for (const State state : longer)
      hits.push_back(upcards_hit[state >> kCardBits] << kStateBits | state);
  }
}

}  // namespace explorer::blackjack
