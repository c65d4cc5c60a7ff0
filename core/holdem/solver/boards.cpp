#include "core/holdem/solver/boards.hpp"

#include <tbb/parallel_for_each.h>

#include "core/holdem/solver/kernels.hpp"

namespace explorer::holdem {
namespace {

template <typename SomeBoard>
void list_boards(SomeBoard& board, std::vector<SomeBoard*>& list) {
  list.push_back(&board);
  for (SomeBoard& next : board.next) list_boards(next, list);
}

template <typename SomeBoard>
std::vector<SomeBoard*> boards_from(SomeBoard& root) {
  std::vector<SomeBoard*> list;
  list_boards(root, list);
  return list;
}

BoardHands hands_of(Matchup matchup, Symmetry symmetry) {
  BoardHands hands{std::move(matchup), std::move(symmetry)};
  for (const Player player : kPlayers)
    hands.orbits[player] = hands.symmetry.orbits(hands.matchup.hands[player]);
  return hands;
}

BoardHands hands_on_turn(const BoardHands& flop, Card turn) {
  BoardHands hands = hands_of(flop.matchup.after(turn), flop.symmetry.after(turn));
  for (const Player player : kPlayers) {
    for (int hand = 0; hand < std::ssize(flop.matchup.hands[player]); ++hand) {
      if (!flop.matchup.hands[player][hand].set().contains(turn))
        hands.flop_indices[player].push_back(hand);
    }
  }
  return hands;
}

void sort_river(Board& river, CardSet cards, ShowdownSorter& sorter) {
  sorter.sort(cards);
  for (const Player player : kPlayers)
    river.tables[player] = SweepTable(river.hands->matchup, player, sorter);
}

bool has_all_ins(const Plan& plan) {
  return !plan.streets[Street::turn].bundles.front().all_in_rows[kOop].empty();
}

// Gives a flop or a turn its tables, and every board that follows.
void deal_from(Board& board, const Plan& plan, const std::stop_token& stop) {
  const BoardHands& hands = *board.hands;
  for (const Player player : kPlayers) board.tables[player] = SweepTable(hands.matchup, player);
  const auto unseen = static_cast<float>(kDeckSize - 4 - hands.matchup.board.size());
  for (const auto& [card, copies] : hands.symmetry.next_cards(hands.matchup.board))
    board.next.push_back(
        {street_after(board.street), card, static_cast<float>(copies) / unseen, board.hands});
  if (board.street == Street::turn) {
    if (has_all_ins(plan)) board.losses = count_losses(hands.matchup);
    ShowdownSorter sorter(hands.matchup);
    for (Board& river : board.next) sort_river(river, hands.matchup.board | river.card, sorter);
    return;
  }
  tbb::parallel_for_each(board.next, [&](Board& turn) {
    if (stop.stop_requested()) return;
    turn.hands = std::make_shared<BoardHands>(hands_on_turn(hands, turn.card));
    deal_from(turn, plan, stop);
  });
}

// The symmetry keeps a lock's cards, so each of them has a board of its own.
void apply_lock(Board& root, const PlacedLock& lock, Player player) {
  Board* board = &root;
  for (const Card card : lock.dealt) board = &*std::ranges::find(board->next, card, &Board::card);
  const std::size_t length = board->hands->length(player);
  auto locked = std::ranges::find(board->locks, lock.node, &LockRows::node);
  if (locked == board->locks.end()) {
    locked =
        board->locks.insert(locked, {lock.node, Buffer::of_floats((1 + lock.mix.size()) * length)});
    std::fill_n(locked->rows.floats(), length, 1.0F);
  }
  float* column = locked->rows.floats();
  for (const Combo hand : board->hands->matchup.hands[player]) {
    if (lock.hands.weight(hand) > 0) {
      column[0] = 0;
      for (std::size_t move = 0; move < lock.mix.size(); ++move)
        column[(1 + move) * length] = static_cast<float>(lock.mix[move]);
    }
    ++column;
  }
}

void add_footprint(Footprint& sum, const Plan& plan, Street street, const Matchup& matchup,
                   std::size_t boards) {
  for (const Player player : kPlayers) {
    const std::size_t cells = boards * padded(matchup.hands[player].size());
    const std::size_t regrets = plan.streets[street].regret_rows[player] * cells;
    sum.river_regrets += street == Street::river ? regrets : 0;
    sum.other_bytes += (street == Street::river ? 0 : regrets * sizeof(float)) +
                       plan.streets[street].average_rows[player] * cells * sizeof(float) +
                       boards * SweepTable::bytes(matchup, player);
  }
  sum.other_bytes += boards * sizeof(Board);
}

void add_footprints_from(Footprint& sum, const Plan& plan, const Matchup& matchup,
                         const Symmetry& symmetry) {
  const Street street = street_of(matchup.board);
  add_footprint(sum, plan, street, matchup, 1);
  if (street == Street::river) return;
  const auto cards = symmetry.next_cards(matchup.board);
  if (street == Street::turn) {
    add_footprint(sum, plan, Street::river, matchup, cards.size());
    if (has_all_ins(plan))
      sum.other_bytes += 2 * padded(matchup.hands[kOop].size()) * padded(matchup.hands[kIp].size());
    return;
  }
  for (const Symmetry::CardClass& turn : cards)
    add_footprints_from(sum, plan, matchup.after(turn.card), symmetry.after(turn.card));
}

// Gives each board and player its part of one buffer, in the order that a pass reads them.
template <typename Pointer, typename BytesOf>
Buffer share_out(Board& root, PerPlayer<Pointer> Board::* part, BytesOf exact_bytes) {
  // Halves can end in the middle of a vector of floats.
  const auto bytes_of = [&](const Board& board, Player player) {
    return padded(exact_bytes(board, player) / sizeof(float)) * sizeof(float);
  };
  const std::vector<Board*> boards = boards_from(root);
  std::size_t total = 0;
  for (const Board* board : boards) total += bytes_of(*board, kOop) + bytes_of(*board, kIp);
  Buffer buffer(total + kMostFetchedBytes);
  std::byte* next = buffer.bytes();
  for (const Player player : kPlayers) {
    for (Board* board : boards)
      (board->*part)[player] =
          reinterpret_cast<Pointer>(std::exchange(next, next + bytes_of(*board, player)));
  }
  return buffer;
}

std::size_t regret_count(const Plan& plan, const Board& board, Player player) {
  return plan.streets[board.street].regret_rows[player] * board.hands->length(player);
}

}  // namespace

const Board& Board::after(Card dealt) const {
  const auto found = std::ranges::find(next, dealt, &Board::card);
  EXPLORER_ASSERT(found != next.end());
  return *found;
}

Footprint Boards::footprint(const Game& game, const Plan& plan) {
  Footprint sum;
  add_footprints_from(sum, plan, game.matchup, game.symmetry);
  return sum;
}

Boards::Boards(const Game& game, const Plan& plan, Precision precision, std::stop_token stop)
    : root_{.street = game.street(),
            .hands = std::make_shared<BoardHands>(hands_of(game.matchup, game.symmetry))},
      precision_(precision) {
  if (root_.street == Street::river) {
    ShowdownSorter sorter(game.matchup);
    sort_river(root_, game.matchup.board, sorter);
  } else {
    deal_from(root_, plan, stop);
  }
  if (stop.stop_requested()) return;
  for (const PlacedLock& lock : game.locks) apply_lock(root_, lock, game.tree[lock.node].player);
  place_regrets(plan);
  averages_ = share_out(root_, &Board::averages, [&](const Board& board, Player player) {
    return plan.streets[board.street].average_rows[player] * board.hands->length(player) *
           sizeof(float);
  });
}

void Boards::place_regrets(const Plan& plan) {
  const auto precision_of = [&](const Board& board) {
    return board.street == Street::river ? precision_ : Precision::full;
  };
  regrets_ = share_out(root_, &Board::regrets, [&](const Board& board, Player player) {
    return regret_count(plan, board, player) * bytes_per_regret(precision_of(board));
  });
  for (Board* board : boards_from(root_)) board->precision = precision_of(*board);
}

void Boards::widen_regrets(const Plan& plan) {
  std::vector<std::pair<PerPlayer<std::byte*>, Precision>> sources;
  for (const Board* board : all()) sources.emplace_back(board->regrets, board->precision);
  const Buffer narrow = std::move(regrets_);
  precision_ = Precision::full;
  place_regrets(plan);
  for (auto source = sources.begin(); const Board* board : all()) {
    for (const Player player : kPlayers)
      convert_regrets({source->first[player], source->second},
                      {board->regrets[player], Precision::full},
                      regret_count(plan, *board, player));
    ++source;
  }
}

std::vector<const Board*> Boards::all() const { return boards_from(root_); }

}  // namespace explorer::holdem
