#include "core/holdem/equity.hpp"

#include <tbb/parallel_for.h>

#include <numeric>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/game/showdown.hpp"

namespace explorer::holdem {
namespace {

// The opponent's weight up to a point of the order, in all and by card, for taking out blockers.
class RunningWeight {
 public:
  RunningWeight(const std::vector<Combo>& hands, std::span<const ShowdownSorter::Entry> order,
                std::span<const double> weights)
      : hands_(hands), rest_(order), weights_(weights) {}

  void add_below(int tier) {
    for (; !rest_.empty() && rest_.front().tier < tier; rest_ = rest_.subspan(1)) {
      const std::size_t hand = rest_.front().hand;
      total_ += weights_[hand];
      with_card_[hands_[hand].high().index()] += weights_[hand];
      with_card_[hands_[hand].low().index()] += weights_[hand];
    }
  }
  double free_of(Combo hand) const {
    return total_ - with_card_[hand.high().index()] - with_card_[hand.low().index()];
  }

 private:
  const std::vector<Combo>& hands_;
  std::span<const ShowdownSorter::Entry> rest_;
  std::span<const double> weights_;
  double total_ = 0;
  std::array<double, kDeckSize> with_card_{};
};

// Calls `visit(hand, weight it beats with ties as half)` for each of a player's hands.
template <typename Visitor>
void sweep(const Matchup& matchup, const ShowdownSorter& sorter, Player player,
           std::span<const double> opponent, Visitor visit) {
  RunningWeight weaker(matchup.hands[opponent_of(player)], sorter.order(opponent_of(player)),
                       opponent);
  RunningWeight no_stronger = weaker;
  for (const auto [hand, tier] : sorter.order(player)) {
    weaker.add_below(tier);
    no_stronger.add_below(tier + 1);
    const Combo combo = matchup.hands[player][hand];
    const int twin = matchup.twins[player][hand];
    visit(
        hand,
        (weaker.free_of(combo) + no_stronger.free_of(combo) + (twin < 0 ? 0 : opponent[twin])) / 2);
  }
}

// For each turn, the weight of the pairs that OOP wins, as a mean over the rivers.
std::array<double, kDeckSize> wins_by_turn(const Matchup& matchup) {
  std::vector<std::array<double, kDeckSize>> wins(kDeckSize);
  tbb::parallel_for(0, kDeckSize, [&](int high) {
    if (matchup.board.contains(Card(high))) return;
    ShowdownSorter sorter(matchup);
    for (int low = 0; low < high; ++low) {
      if (matchup.board.contains(Card(low))) continue;
      sorter.sort(matchup.board | Card(high) | Card(low));
      double won = 0;
      sweep(matchup, sorter, kOop, matchup.weights[kIp],
            [&](int hand, double beaten) { won += matchup.weights[kOop][hand] * beaten; });
      wins[high][low] = wins[low][high] = won;
    }
  });
  std::array<double, kDeckSize> by_turn{};
  std::ranges::transform(wins, by_turn.begin(), [](const auto& rivers) {
    return std::accumulate(rivers.begin(), rivers.end(), 0.0) / kRiversLeft;
  });
  return by_turn;
}

}  // namespace

Result<std::vector<Card>> parse_board(std::string_view text) {
  EXPLORER_TRY(auto cards, parse_cards(text));
  if (cards.size() < 3 || cards.size() > 5)
    return fail(Message("board-size", "A board is three to five cards, but %1 has %2.")
                    .with(quote(text), cards.size()));
  return cards;
}

std::vector<double> hand_equities(const Matchup& matchup, Player player,
                                  std::span<const double> opponent) {
  std::vector<double> equities(matchup.hands[player].size());
  ShowdownSorter sorter(matchup);
  const auto add_board = [&](CardSet board, double chance) {
    sorter.sort(board);
    sweep(matchup, sorter, player, opponent,
          [&](int hand, double beaten) { equities[hand] += chance * beaten; });
  };
  const Street street = street_of(matchup.board);
  if (street == Street::river) add_board(matchup.board, 1);
  for (int high = 0; high < kDeckSize; ++high) {
    if (matchup.board.contains(Card(high))) continue;
    const CardSet board = matchup.board | Card(high);
    if (street == Street::turn) add_board(board, 1.0 / kRiversLeft);
    for (int low = 0; street == Street::flop && low < high; ++low) {
      if (!board.contains(Card(low)))
        add_board(board | Card(low), 2.0 / (kRiversLeft * (kRiversLeft + 1)));
    }
  }
  const std::vector<double> opposing = matchup.opposing_weights(player, opponent.data());
  for (std::size_t hand = 0; hand < equities.size(); ++hand) {
    const double met = opposing[hand];
    equities[hand] = met > 0 ? within_rounding(equities[hand], 0, met) / met : 0;
  }
  return equities;
}

Result<double> oop_equity(std::span<const Card> board, const Range& oop, const Range& ip) {
  EXPLORER_CHECK(in_field("board", parse_board(to_string(board))));
  EXPLORER_TRY(const Matchup matchup, Matchup::make(CardSet(board), oop, ip));
  double won = 0;
  if (street_of(board) == Street::flop) {
    for (const double on_turn : wins_by_turn(matchup)) won += on_turn / (kRiversLeft + 1);
  } else {
    const std::vector<double> equities = hand_equities(matchup, kOop, matchup.weights[kIp]);
    const std::vector<double> opposing =
        matchup.opposing_weights(kOop, matchup.weights[kIp].data());
    for (std::size_t hand = 0; hand < equities.size(); ++hand)
      won += matchup.weights[kOop][hand] * opposing[hand] * equities[hand];
  }
  return won > 0 ? within_rounding(won, 0, matchup.pair_weight()) / matchup.pair_weight() : 0;
}

Result<TurnTable> turn_equities(const Flop& flop, const Range& oop, const Range& ip) {
  EXPLORER_TRY(const Matchup matchup, Matchup::make(flop.set(), oop, ip));
  const std::array<double, kDeckSize> wins = wins_by_turn(matchup);
  TurnTable table{flop};
  for (const Card turn : flop.turns()) {
    const double pairs = matchup.after(turn).pair_weight();
    if (pairs > 0)
      table.rows.push_back({turn, {{within_rounding(wins[turn.index()], 0, pairs) / pairs}}});
  }
  return table;
}

}  // namespace explorer::holdem
