#pragma once

// Indices found the slow way: shoes are dealt and played, and wherever a watched decision comes up
// both actions are played out on the same cards. A line through their difference, against the count
// at that moment, crosses zero at the index. The dealer peeks.

#include <cmath>
#include <map>
#include <random>

#include "core/blackjack/counting/count_table.hpp"

namespace explorer::test {

class IndexOracle {
 public:
  using Value = blackjack::Value;
  using Hand = blackjack::Hand;
  using Action = blackjack::Action;

  // Least squares, over the counts within `reach` of where the crossing is said to be.
  struct Watch {
    const blackjack::CountIndex* index;
    double reach;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;

    double slope() const { return (n * xy - x * y) / (n * xx - x * x); }
    double crossing() const { return (x - y / slope()) / n; }
    double error() const {
      const double away = crossing() - x / n;
      return std::sqrt(yy / n * (1 / n + away * away / (xx - x * x / n))) / std::abs(slope());
    }
  };

  IndexOracle(const blackjack::CountedTable& table, blackjack::Strategy strategy,
              std::vector<Watch> watches)
      : table_(table), strategy_(std::move(strategy)), watches_(std::move(watches)) {
    for (const Value card : blackjack::kValues) {
      cards_.insert(cards_.end(), table.setup.shoe.counts[card], card);
      deck_sum_ += table.tags[card] * (card == Value::ten ? 16 : 4);
    }
  }

  const std::vector<Watch>& play(int shoes) {
    std::mt19937_64 random(7);
    while (shoes-- > 0) {
      std::ranges::shuffle(cards_, random);
      Place place{0, deck_sum_ * (1 - static_cast<double>(cards_.size()) / 52)};
      while (place.dealt < table_.penetration) play_round(place);
    }
    return watches_;
  }

 private:
  struct Place {
    int dealt;
    double running;  // Without the hole card, until the dealer plays.
  };
  using Stood = std::vector<std::pair<int, int>>;  // Total and stake.

  const blackjack::Rules& rules() const { return table_.setup.rules; }
  Value draw(Place& place) const {
    const Value card = cards_[place.dealt++ % cards_.size()];
    place.running += table_.tags[card];
    return card;
  }
  double count(const Place& place) const {
    const auto unseen = std::max<std::ptrdiff_t>(1, std::ssize(cards_) - place.dealt + 1);
    return deck_sum_ != 0 ? place.running : place.running * 52 / static_cast<double>(unseen);
  }

  Action usual_action(const Place& place, const Hand& hand, blackjack::Allowed allowed) const {
    return strategy_.action(hand, upcard_, allowed, static_cast<int>(std::floor(count(place))));
  }

  void play_round(Place& place) {
    Hand hand{draw(place)};
    upcard_ = draw(place);
    hand.add(draw(place));
    hole_ = cards_[place.dealt++];
    if (!hand.is_blackjack() && !Hand{upcard_, hole_}.is_blackjack())
      finish(place, hand, allowed_unsplit(rules(), hand), {}, true);
    place.running += table_.tags[hole_];
  }

  // The round's win from here. `first` overrides the strategy's next action.
  double finish(Place& place, const Hand& hand, blackjack::Allowed allowed,
                std::optional<Action> first, bool watches) {
    const Action usual = usual_action(place, hand, allowed);
    if (watches) watch(place, hand, allowed, usual);
    const Action action = first.value_or(usual);
    if (action == Action::surrender) return -0.5;
    if (action == Action::stand) return settle(place, {{total_of(hand), 1}});
    if (action == Action::split) return settle(place, split(place, *pair_card(hand), watches));
    const Hand longer = hand.with(draw(place));
    if (action == Action::double_down) return settle(place, {{longer.total(), 2}});
    return longer.total() > 21
               ? -1
               : finish(place, longer, allowed_unsplit(rules(), longer), {}, watches);
  }

  Stood split(Place& place, Value pair, bool watches) {
    Stood stood;
    for (int hands = 2; std::ssize(stood) < hands;) {
      Hand hand{pair, draw(place)};
      Action action = Action::hit;
      while (action == Action::hit && hand.total() < 21) {
        const blackjack::Allowed allowed = allowed_after_split(rules(), hand, pair, hands);
        action = usual_action(place, hand, allowed);
        // It is tried as a lone hand, since its play hardly moves what the others win.
        if (watches && !allowed.split) watch(place, hand, allowed, action);
        if (action == Action::hit || action == Action::double_down) hand.add(draw(place));
      }
      if (action == Action::split) ++hands;
      if (action != Action::split)
        stood.emplace_back(total_of(hand), action == Action::double_down ? 2 : 1);
    }
    return stood;
  }

  static constexpr int kCharlie = -1;
  int total_of(const Hand& hand) const {
    return hand.total() <= 21 && rules().is_charlie(hand) ? kCharlie : hand.total();
  }

  double settle(Place& place, const Stood& stood) const {
    Hand dealer{upcard_, hole_};
    while (dealer_draws(dealer, rules().soft17)) dealer.add(draw(place));
    double win = 0;
    for (const auto& [total, stake] : stood) {
      win += stake * (total > 21 ? -1
                      : total == kCharlie || dealer.total() > 21
                          ? 1
                          : std::clamp(total - dealer.total(), -1, 1));
    }
    return win;
  }

  void watch(const Place& place, const Hand& hand, blackjack::Allowed allowed, Action usual) {
    for (Watch& watch : watches_) {
      const blackjack::CountIndex& index = *watch.index;
      if (index.cell->upcard != upcard_ || (usual != index.action && usual != index.instead))
        continue;
      const bool is_pair_row = index.cell->row.kind == blackjack::Row::Kind::pair;
      const double x = count(place);
      if (index.cell->row !=
              (is_pair_row ? row_of(hand, rules()) : blackjack::total_row_of(hand)) ||
          !allowed.has(index.action) || !allowed.has(index.instead) ||
          std::abs(x - index.crossing) > watch.reach)
        continue;
      Place one = place;
      Place other = place;
      const double y = finish(one, hand, allowed, index.action, false) -
                       finish(other, hand, allowed, index.instead, false);
      watch = {watch.index, watch.reach,      watch.n + 1,      watch.x + x,
               watch.y + y, watch.xx + x * x, watch.xy + x * y, watch.yy + y * y};
    }
  }

  blackjack::CountedTable table_;
  blackjack::Strategy strategy_;
  std::vector<Watch> watches_;
  std::vector<Value> cards_;
  double deck_sum_ = 0;
  Value upcard_ = Value::ace;
  Value hole_ = Value::ace;
};

}  // namespace explorer::test
