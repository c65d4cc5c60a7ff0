#include "core/holdem/solver/traversal.hpp"

#include <tbb/parallel_for.h>

#include <numeric>

namespace explorer::holdem {
namespace {

constexpr std::size_t kRiverGroups = 8;

std::size_t most_hands_of(const Matchup& matchup) {
  return std::max(matchup.hands[kOop].size(), matchup.hands[kIp].size());
}

std::size_t part_count(const Game& game) { return game.street() == Street::flop ? kTurnCount : 0; }

const StreetPlan& before_the_root() {
  static const StreetPlan one_row{.most_rows = 1};
  return one_row;
}

}  // namespace

const float* PassRows::reach_after(int row, Player player) const {
  return rows->reach[player].floats() + row * board->hands->length(player);
}

const float* PassRows::reach_at(const Choice& choice, Player player) const {
  return choice.last[player] == kNoRow
             ? entry.reach[player] + choice.entry[player] * board->hands->length(player)
             : reach_after(choice.last[player], player);
}

Traversal::Room::Room(const StreetPlan& street, const StreetPlan& before, std::size_t most_hands)
    : rows(street, most_hands),
      reach{{Scratch::rows(before, most_hands), Scratch::rows(before, most_hands)}},
      values(Scratch::rows(before, most_hands)) {}

// It must not depend on the threads, or the layout chosen by it would.
std::size_t Traversal::bytes(const Game& game, const Plan& plan) {
  constexpr std::size_t kUsualThreads = 4;
  const auto floats = [&](Street street) {
    return Scratch::floats(plan.streets[street], most_hands_of(game.matchup));
  };
  std::size_t total = part_count(game) * floats(Street::flop) + kRiverGroups * floats(Street::turn);
  for (const Street street : {Street::flop, Street::turn, Street::river})
    total += (street == game.street() ? 2 : kUsualThreads) * Scratch::kKindsOfRow * floats(street);
  return total * sizeof(float);
}

Traversal::Traversal(const Game& game, const Plan& plan, const Boards& boards)
    : game_(game),
      plan_(plan),
      root_(boards.root()),
      most_hands_(most_hands_of(game.matchup)),
      root_rooms_{{Room(plan.streets[root_.street], before_the_root(), most_hands_),
                   Room(plan.streets[root_.street], before_the_root(), most_hands_)}},
      turn_rooms_(std::cref(plan.streets[Street::turn]), std::cref(plan.streets[Street::flop]),
                  most_hands_),
      river_rooms_(std::cref(plan.streets[Street::river]), std::cref(plan.streets[Street::turn]),
                   most_hands_) {
  for (const Room& room : root_rooms_) {
    for (const Player player : kPlayers)
      std::ranges::transform(game.matchup.weights[player], room.reach[player].floats(),
                             [](double weight) { return static_cast<float>(weight); });
  }
  for (std::size_t part = 0; part < std::max(kRiverGroups, part_count(game)); ++part) {
    const std::size_t for_turn = Scratch::floats(plan.streets[Street::flop], most_hands_);
    const std::size_t for_rivers =
        part < kRiverGroups ? Scratch::floats(plan.streets[Street::turn], most_hands_) : 0;
    part_values_.push_back(Buffer::of_floats(std::max(for_turn, for_rivers)));
  }
}

const Bundle& Traversal::only_bundle(const Board& board) const {
  return plan_.streets[board.street].bundles.front();
}

// The size of the values that `board` gives back to the street before it.
std::size_t Traversal::closed_floats(const Board& before, const Board& board, Player player) const {
  return only_bundle(before).reach_rows[opponent_of(player)] * board.hands->length(player);
}

PassRows Traversal::run(const Pass& pass, std::stop_token stop, const TurnVisitor& visit) {
  const Room& room = root_rooms_[pass.player];
  const bool is_whole = pass.needs_reach(pass.player);
  if (pass.goal == Pass::Goal::train) held_goals_ = {};
  if (!is_whole || held_goals_[pass.player] != pass.goal || visit) {
    std::fill_n(room.values.floats(), root_.hands->length(pass.player), 0.0F);
    play(root_, only_bundle(root_), room.entry(), room.rows, {pass, stop, visit ? &visit : nullptr},
         Threads::all);
    held_goals_[pass.player] =
        is_whole && !stop.stop_requested() ? std::optional(pass.goal) : std::nullopt;
  }
  return {&root_, room.entry(), &room.rows};
}

double Traversal::mean_value(const PassRows& root, Player player) const {
  const std::vector<double>& weights = game_.matchup.weights[player];
  const double shortfall =
      std::inner_product(weights.begin(), weights.end(), root.entry.values, 0.0);
  return winnings(game_.tree, 0) + shortfall / plan_.per_chip[player] / game_.matchup.pair_weight();
}

void Traversal::play(const Board& board, const Bundle& bundle, const Entry& entry,
                     const Scratch& rows, const Run& run, Threads threads) {
  const Work work{board, bundle, entry, rows, run.pass, run.stop};
  spread_reach(work);
  sweep_hands(work);
  if (board.street != Street::river) {
    const Player player = run.pass.player;
    const std::size_t floats = closed_floats(board, board, player);
    std::fill_n(rows.closed.floats(), floats, 0.0F);
    settle_all_ins(work);
    if (board.street == Street::flop) {
      play_turns(board, rows, run);
    } else if (threads == Threads::all) {
      play_rivers_in_groups(board, rows, run);
    } else {
      play_rivers(board.next, rows, rows.closed.floats(), run);
    }
    // This spreads each solved card's values over the cards that it stands for. That holds only
    // while alike hands play alike, so not even rounding may tell them apart.
    for (std::size_t row = 0; row < floats; row += board.hands->length(player)) {
      average_over(board.hands->orbits[player], rows.closed.floats() + row);
      average_over(board.hands->orbits[player], rows.met.floats() + row);
    }
  }
  back_up_values(work);
}

Entry Traversal::enter_turn(const Board& flop, const Scratch& flop_rows, const Board& turn,
                            const Room& room, const Pass& pass) const {
  for (const Player player : kPlayers) {
    if (!pass.needs_reach(player)) continue;
    const std::size_t length = turn.hands->length(player);
    for (int row = 0; row < only_bundle(flop).reach_rows[player]; ++row) {
      const float* from = flop_rows.reach[player].floats() + row * flop.hands->length(player);
      float* to = room.reach[player].floats() + row * length;
      float* padding =
          std::ranges::transform(turn.hands->flop_indices[player], to, [from](int hand) {
            return from[hand];
          }).out;
      std::fill(padding, to + length, 0.0F);
    }
  }
  return room.entry();
}

void Traversal::play_turns(const Board& flop, const Scratch& rows, const Run& run) {
  const Player player = run.pass.player;
  const auto play_turn = [&](std::size_t index) {
    if (run.stop.stop_requested()) return;
    const Board& turn = flop.next[index];
    const Room& room = turn_rooms_.local();
    Entry entry = enter_turn(flop, rows, turn, room, run.pass);
    entry.values = part_values_[index].floats();
    std::fill_n(entry.values, closed_floats(flop, turn, player), 0.0F);
    play(turn, only_bundle(turn), entry, room.rows, run, Threads::one);
    if (run.visit != nullptr && !run.stop.stop_requested())
      (*run.visit)({&turn, entry, &room.rows});
  };
  tbb::parallel_for(std::size_t{0}, flop.next.size(), play_turn, tbb::simple_partitioner());
  for (std::size_t index = 0; index < flop.next.size() && !run.stop.stop_requested(); ++index) {
    const Board& turn = flop.next[index];
    for (int row = 0; row < only_bundle(flop).reach_rows[opponent_of(player)]; ++row) {
      const float* from = part_values_[index].floats() + row * turn.hands->length(player);
      float* to = rows.closed.floats() + row * flop.hands->length(player);
      for (const int hand : turn.hands->flop_indices[player]) to[hand] += turn.chance * *from++;
    }
  }
}

void Traversal::play_rivers(std::span<const Board> rivers, const Scratch& turn, float* values,
                            const Run& run) {
  const Scratch& rows = river_rooms_.local().rows;
  for (const Board& river : rivers) {
    const Entry entry{{turn.reach[kOop].floats(), turn.reach[kIp].floats()}, values, river.chance};
    for (const Bundle& bundle : plan_.streets[Street::river].bundles) {
      if (run.stop.stop_requested()) return;
      play(river, bundle, entry, rows, run, Threads::one);
    }
  }
}

void Traversal::play_rivers_in_groups(const Board& turn, const Scratch& rows, const Run& run) {
  const std::size_t floats = closed_floats(turn, turn, run.pass.player);
  const auto start_of = [&](std::size_t group) {
    return turn.next.data() + turn.next.size() * group / kRiverGroups;
  };
  tbb::parallel_for(std::size_t{0}, kRiverGroups, [&](std::size_t group) {
    std::fill_n(part_values_[group].floats(), floats, 0.0F);
    play_rivers({start_of(group), start_of(group + 1)}, rows, part_values_[group].floats(), run);
  });
  float* sum = rows.closed.floats();
  for (std::size_t group = 0; group < kRiverGroups && !run.stop.stop_requested(); ++group)
    std::transform(sum, sum + floats, part_values_[group].floats(), sum, std::plus());
}

PassRows Traversal::inspect(std::span<const Card> dealt, const Bundle& bundle, Pass::Goal goal,
                            Player player, std::stop_token stop) {
  const Run run{{.goal = goal, .player = player, .is_inspected = true}, stop};
  if (dealt.empty()) return this->run(run.pass, stop);
  PassRows here{&root_, root_rooms_[player].entry(), &root_rooms_[player].rows};
  const Board* before = nullptr;
  for (const Card card : dealt) {
    before = here.board;
    spread_reach({*before, only_bundle(*before), here.entry, *here.rows, run.pass, stop});
    const Board& next = before->after(card);
    const Room& room = (next.street == Street::turn ? turn_rooms_ : river_rooms_).local();
    const Entry entry =
        next.street == Street::turn
            ? enter_turn(*before, *here.rows, next, room, run.pass)
            : Entry{{here.reach_after(0, kOop), here.reach_after(0, kIp)}, room.values.floats()};
    here = {&next, entry, &room.rows};
  }
  std::fill_n(here.entry.values, closed_floats(*before, *here.board, player), 0.0F);
  play(*here.board, bundle, here.entry, *here.rows, run, Threads::all);
  return here;
}

}  // namespace explorer::holdem
