#pragma once

// Blackjack played out card by card, in the order of a real table, with every split hand in turn.

#include <algorithm>
#include <map>
#include <vector>

#include "core/blackjack/analysis.hpp"

namespace explorer::test {

class BlackjackOracle {
 public:
  using Value = blackjack::Value;
  using Hand = blackjack::Hand;
  using Shoe = blackjack::Shoe;
  using Action = blackjack::Action;

  BlackjackOracle(const blackjack::Rules& rules, const Shoe& shoe, Value upcard)
      : rules_(rules), shoe_(shoe.without(upcard)), upcard_(upcard) {}

  // Given no dealer blackjack if the dealer peeks.
  double ev(const Hand& hand, Action action) {
    const Shoe rest = without(shoe_, hand);
    const double played = peeks() ? 1 - dealer(rest, {upcard_})[kBlackjack] : 1;
    const bool pushes = hand.is_blackjack() && action == Action::stand;
    const double original_bet =
        rules_.hole == blackjack::Hole::obo && !pushes ? dealer(rest, {upcard_})[kBlackjack] : 0;
    if (action != Action::split) return value(rest, hand, action, false) / played - original_bet;
    pair_ = *std::ranges::find_if(blackjack::kValues,
                                  [&](Value card) { return hand.count(card) == 2; });
    splits_.clear();
    return play_split(rest, {pair_}, 1, {}) / played - original_bet;
  }

 private:
  static constexpr int kBust = 22;
  static constexpr int kBlackjack = 23;
  static constexpr int kCharlie = -1;
  using Totals = std::array<double, 24>;
  using Finished = std::vector<std::pair<int, int>>;  // Total and stake.

  bool peeks() const { return rules_.hole == blackjack::Hole::peek; }

  int total_of(const Hand& hand) const {
    if (hand.total() > 21) return kBust;
    return hand.size() == rules_.charlie ? kCharlie : std::max(16, hand.total());
  }

  static Shoe without(Shoe shoe, const Hand& hand) {
    for (const Value card : blackjack::kValues) shoe = shoe.without(card, hand.count(card));
    return shoe;
  }

  template <typename Then>
  static double draw(const Shoe& shoe, Then then) {
    if (shoe.size() == 0) throw std::runtime_error("the shoe ran out");
    double sum = 0;
    for (const Value card : blackjack::kValues) {
      if (shoe.counts[card] > 0) sum += shoe.counts[card] * then(shoe.without(card), card);
    }
    return sum / shoe.size();
  }

  const Totals& dealer(const Shoe& shoe, const Hand& hand) {
    const auto [place, is_new] = dealers_.try_emplace(
        {shoe.counts.items, hand.hard_total(), hand.is_soft(), std::min(hand.size(), 3)});
    Totals& totals = place->second;
    if (!is_new) return totals;
    if (hand.total() > 17 ||
        (hand.total() == 17 && (!hand.is_soft() || rules_.soft17 == blackjack::Soft17::stand))) {
      totals[hand.is_blackjack() ? kBlackjack : std::min(hand.total(), kBust)] = 1;
      return totals;
    }
    for (int total = 17; total <= kBlackjack; ++total) {
      totals[total] = draw(
          shoe, [&](const Shoe& rest, Value card) { return dealer(rest, hand.with(card))[total]; });
    }
    return totals;
  }

  double settle(const Shoe& shoe, const Finished& hands) {
    const Totals& totals = dealer(shoe, {upcard_});
    double sum = 0;
    for (const auto& [mine, stake] : hands) {
      for (int theirs = 17; theirs <= kBust; ++theirs) {
        sum += stake * totals[theirs] *
               (mine > 21                                              ? -1
                : theirs == kBust || mine > theirs || mine == kCharlie ? 1
                : mine < theirs                                        ? -1
                                                                       : 0);
      }
      if (rules_.hole == blackjack::Hole::none) sum -= stake * totals[kBlackjack];
    }
    return sum;
  }

  double value(const Shoe& shoe, const Hand& hand, Action action, bool after_split) {
    if (action == Action::stand && hand.is_blackjack() && !after_split)
      return rules_.blackjack_pays * (1 - dealer(shoe, {upcard_})[kBlackjack]);
    if (action == Action::stand) return settle(shoe, {{total_of(hand), 1}});
    return draw(shoe, [&](const Shoe& rest, Value card) {
      const Hand longer = hand.with(card);
      const double stood = settle(rest, {{total_of(longer), action == Action::hit ? 1 : 2}});
      if (action != Action::hit || longer.hard_total() >= 21 || longer.size() == rules_.charlie)
        return stood;
      const auto key = std::pair(rest.counts.items, to_string(longer));
      if (!hits_.contains(key)) hits_[key] = value(rest, longer, Action::hit, after_split);
      return std::max(stood, hits_[key]);
    });
  }

  Action choose(const Hand& hand) {
    if (hand.hard_total() >= 21 || hand.size() == rules_.charlie ||
        (pair_ == Value::ace && !rules_.hit_split_aces))
      return Action::stand;
    const bool as_unsplit = rules_.split_strategy == blackjack::SplitStrategy::cdz;
    const Shoe seen = without(shoe_, as_unsplit ? hand : hand.with(pair_));
    Action best = Action::stand;
    for (const Action action : {Action::hit, Action::double_down}) {
      const bool legal = action == Action::hit || (rules_.double_after_split &&
                                                   pair_ != Value::ace && rules_.may_double(hand));
      if (legal &&
          value(seen, hand, action, !as_unsplit) > value(seen, hand, best, !as_unsplit) + 1e-12)
        best = action;
    }
    return best;
  }

  double finish(const Shoe& shoe, int total, int stake, int waiting, Finished done) {
    done.emplace_back(total, stake);
    std::ranges::sort(done);
    if (waiting == 0) return settle(shoe, done);
    const auto key = std::tuple(shoe.counts.items, waiting, done);
    if (!splits_.contains(key)) splits_[key] = play_split(shoe, {pair_}, waiting - 1, done);
    return splits_[key];
  }

  double play_split(const Shoe& shoe, const Hand& hand, int waiting, const Finished& done) {
    const int most_hands = pair_ == Value::ace && !rules_.resplit_aces ? 2 : rules_.split_hands;
    if (hand.is_pair_of(pair_) && std::ssize(done) + 1 + waiting < most_hands)
      return play_split(shoe, {pair_}, waiting + 1, done);
    const Action action = hand.size() == 1 ? Action::hit : choose(hand);
    if (action == Action::stand) return finish(shoe, total_of(hand), 1, waiting, done);
    return draw(shoe, [&](const Shoe& rest, Value card) {
      return action == Action::hit ? play_split(rest, hand.with(card), waiting, done)
                                   : finish(rest, total_of(hand.with(card)), 2, waiting, done);
    });
  }

  using Counts = std::array<int, blackjack::kValueCount>;
  blackjack::Rules rules_;
  Shoe shoe_;
  Value upcard_;
  Value pair_ = Value::ace;
  std::map<std::tuple<Counts, int, bool, int>, Totals> dealers_;
  std::map<std::pair<Counts, std::string>, double> hits_;
  std::map<std::tuple<Counts, int, Finished>, double> splits_;
};

}  // namespace explorer::test
