#pragma once

// Video poker by brute force: every draw, and every card that a wild one could stand for.

#include <algorithm>
#include <map>

#include "core/video_poker/analysis.hpp"

namespace explorer::test {

class PokerOracle {
 public:
  using Pattern = video_poker::Pattern;

  explicit PokerOracle(video_poker::Game game) : game_(std::move(game)) {}

  double ev(const video_poker::FiveCards& dealt, const std::vector<Card>& held, double royal) {
    std::vector<Card> hand = held;
    double sum = 0;
    double draws = 0;
    const std::function<void(int)> draw = [&](int from) {
      if (hand.size() == 5) {
        const double paid = pay(hand);
        sum += paid < 0 ? royal : paid;
        ++draws;
        return;
      }
      for (int index = from; index < game_.deck.size(); ++index) {
        if (std::ranges::count(dealt, Card(index)) > 0) continue;
        hand.emplace_back(index);
        draw(index + 1);
        hand.pop_back();
      }
    };
    draw(0);
    return sum / draws;
  }

 private:
  // -1 for a natural royal.
  double pay(const std::vector<Card>& hand) {
    std::vector<int> ranks;
    std::set<Suit> suits;
    for (const Card card : hand) {
      if (game_.deck.is_wild(card)) continue;
      ranks.push_back(index_of(card.rank()));
      suits.insert(card.suit());
    }
    const auto jokers = static_cast<int>(std::ranges::count_if(hand, &Card::is_joker));
    std::ranges::sort(ranks);
    const bool flush = suits.size() <= 1;
    if (flush && ranks == std::vector{8, 9, 10, 11, 12}) return -1;
    const auto [place, is_new] = pays_.try_emplace({ranks, flush, jokers});
    if (is_new) place->second = best_pay(ranks, flush, 5 - static_cast<int>(ranks.size()), jokers);
    return place->second;
  }

  double best_pay(std::vector<int> ranks, bool flush, int wilds, int jokers) const {
    double best = 0;
    if (std::ssize(ranks) == 5 - wilds) {
      // Only a real card can be the kicker beside wild ones.
      for (const video_poker::PayLine& line : game_.lines) {
        const video_poker::Condition& asked = line.condition;
        const auto is_kicker = [&](int rank) { return (asked.kickers >> rank & 1U) != 0; };
        if (asked.pattern == Pattern::wilds && asked.wilds == wilds &&
            asked.jokers.value_or(jokers) == jokers && std::ranges::all_of(ranks, is_kicker))
          best = std::max(best, game_.pay(line));
      }
    }
    if (ranks.size() < 5) {
      for (ranks.push_back(0); ranks.back() < kRankCount; ++ranks.back())
        best = std::max(best, best_pay(ranks, flush, wilds, jokers));
      return best;
    }
    std::ranges::sort(ranks);
    for (const video_poker::PayLine& line : game_.lines) {
      if (line.condition.wilds.value_or(wilds) == wilds &&
          line.condition.jokers.value_or(jokers) == jokers &&
          makes(line.condition, ranks, flush, wilds))
        best = std::max(best, game_.pay(line));
    }
    return best;
  }

  static bool makes(const video_poker::Condition& condition, const std::vector<int>& ranks,
                    bool flush, int wilds) {
    const auto sets = [&](int size, int other_size) {
      return std::ranges::any_of(ranks, [&](int rank) {
        const auto goes_with = [&](int other) {
          return other != rank && std::ranges::count(ranks, other) >= other_size &&
                 (condition.kickers >> other & 1U) != 0;
        };
        return std::ranges::count(ranks, rank) >= size && (condition.ranks >> rank & 1U) != 0 &&
               (other_size == 0 || std::ranges::any_of(ranks, goes_with));
      });
    };
    const bool straight = std::ranges::adjacent_find(ranks) == ranks.end() &&
                          (ranks[4] - ranks[0] == 4 || (ranks[3] == 3 && ranks[4] == 12));
    switch (condition.pattern) {
      case Pattern::wild_royal:
        return wilds > 0 && flush && straight && ranks[0] == 8;
      case Pattern::five_of_a_kind:
        return sets(5, 0);
      case Pattern::straight_flush:
        return straight && flush;
      case Pattern::quads:
        return sets(4, condition.kickers == kAllRanks ? 0 : 1);
      case Pattern::full_house:
        return sets(3, 2);
      case Pattern::flush:
        return flush;
      case Pattern::straight:
        return straight;
      case Pattern::trips:
        return sets(3, 0);
      case Pattern::two_pair:
        return sets(2, 2);
      case Pattern::pair:
        return sets(2, 0);
      default:
        return false;
    }
  }

  video_poker::Game game_;
  std::map<std::tuple<std::vector<int>, bool, int>, double> pays_;
};

}  // namespace explorer::test
