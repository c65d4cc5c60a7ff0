#include "core/holdem/solver/rivers.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_group.h>

namespace explorer::holdem {
namespace {

std::size_t most_hands(const Matchup& matchup) {
  return std::max(matchup.hands[kOop].size(), matchup.hands[kIp].size());
}

std::size_t scratch_row_floats(const GamePlan& plan, const Matchup& root) {
  int sequences = 1;
  for (const BettingTree& tree : plan.rivers)
    sequences = std::max({sequences, tree.sequence_count[kOop], tree.sequence_count[kIp]});
  return sequences * most_hands(root) * plan.width;
}

std::size_t stored_rows(std::span<const BettingTree> trees, Player player) {
  std::size_t rows = 0;
  for (const BettingTree& tree : trees)
    rows += tree.regret_count(player) + tree.average_count[player];
  return rows;
}

// Walks one side's hands in order, keeping the newest slot of each running sum.
class SlotTracker {
 public:
  SlotTracker(const std::vector<Combo>& hands, std::span<const ShowdownSorter::Entry> order)
      : hands_(hands), order_(order) {}

  void advance() {
    const Combo hand = hands_[order_[done_].hand];
    by_card_[hand.high().index()] = static_cast<std::uint16_t>(3 * done_ + 2);
    by_card_[hand.low().index()] = static_cast<std::uint16_t>(3 * done_ + 3);
    ++done_;
  }
  void advance_below(int tier) {
    while (done_ < order_.size() && order_[done_].tier < tier) advance();
  }
  std::array<std::uint16_t, 2> card_slots(Combo hand) const {
    return {by_card_[hand.high().index()], by_card_[hand.low().index()]};
  }
  std::array<std::uint16_t, 3> slots(Combo hand) const {
    return {static_cast<std::uint16_t>(done_ == 0 ? 0 : 3 * done_ - 2), card_slots(hand)[0],
            card_slots(hand)[1]};
  }

 private:
  const std::vector<Combo>& hands_;
  std::span<const ShowdownSorter::Entry> order_;
  std::size_t done_ = 0;
  std::array<std::uint16_t, kDeckSize> by_card_{};
};

std::vector<RiverHand> lay_out_hands(const Matchup& turn, const ShowdownSorter& sorter,
                                     Player player) {
  const auto their_order = sorter.order(opponent_of(player));
  std::vector<std::int16_t> their_places(turn.hands[opponent_of(player)].size());
  for (std::size_t place = 0; place < their_order.size(); ++place)
    their_places[their_order[place].hand] = static_cast<std::int16_t>(place);
  SlotTracker own(turn.hands[player], sorter.order(player));
  SlotTracker weaker(turn.hands[opponent_of(player)], their_order);
  SlotTracker no_stronger = weaker;
  SlotTracker all = weaker;
  all.advance_below(std::numeric_limits<int>::max());
  std::vector<RiverHand> hands;
  hands.reserve(sorter.order(player).size());
  for (const auto [index, tier] : sorter.order(player)) {
    const Combo hand = turn.hands[player][index];
    const int twin = turn.twins[player][index];
    weaker.advance_below(tier);
    no_stronger.advance_below(tier + 1);
    hands.push_back({index,
                     {static_cast<std::uint8_t>(hand.high().index()),
                      static_cast<std::uint8_t>(hand.low().index())},
                     own.card_slots(hand),
                     weaker.slots(hand),
                     no_stronger.slots(hand),
                     all.card_slots(hand),
                     twin < 0 ? std::int16_t{-1} : their_places[twin]});
    own.advance();
  }
  return hands;
}

// On a complete board, a card that is already on it stands for dealing nothing.
std::vector<Symmetry::CardClass> river_cards(const Matchup& turn, const Symmetry& symmetry) {
  if (street_of(turn.board) != Street::river) return symmetry.next_cards(turn.board);
  int index = 0;
  while (!turn.board.contains(Card(index))) ++index;
  return {{Card(index), 1}};
}

}  // namespace

SolverContext::SolverContext(GamePlan game_plan, const Matchup& root)
    : plan(std::move(game_plan)),
      scratch([rows = scratch_row_floats(plan, root),
               sums = (3 * most_hands(root) + kDeckSize + 1) * plan.width] {
        return RiverScratch{
            {FloatBuffer(rows), FloatBuffer(rows)}, FloatBuffer(rows), FloatBuffer(sums)};
      }) {}

std::size_t SolverContext::scratch_bytes(const GamePlan& plan, const Matchup& root) {
  return 3 * scratch_row_floats(plan, root) * sizeof(float);
}

std::size_t Rivers::bytes(const GamePlan& plan, const Matchup& turn, const Symmetry& symmetry) {
  std::size_t bytes = 3 * most_hands(turn) * plan.width * sizeof(float);
  const auto cards = river_cards(turn, symmetry);
  for (const Player player : kPlayers) {
    const std::size_t per_hand =
        sizeof(RiverHand) + stored_rows(plan.rivers, player) * plan.width * sizeof(float);
    for (const Symmetry::CardClass& river : cards)
      bytes += per_hand * std::ranges::count_if(turn.hands[player], [&](Combo hand) {
                 return !hand.set().contains(river.card);
               });
  }
  return bytes;
}

Rivers::Rivers(SolverContext& context, const Matchup& turn, const Symmetry& symmetry,
               bool in_parallel, std::stop_token stop)
    : context_(context), turn_hands_{turn.hands[kOop].size(), turn.hands[kIp].size()} {
  const GamePlan& plan = context.plan;
  for (FloatBuffer& reach : line_reach_) reach = FloatBuffer(most_hands(turn) * plan.width);
  line_values_.resize(in_parallel && street_of(turn.board) != Street::river ? kGroups : 1);
  for (FloatBuffer& values : line_values_) values = FloatBuffer(most_hands(turn) * plan.width);
  ShowdownSorter sorter(turn);
  const float cards_left = street_of(turn.board) == Street::river ? 1 : kRiversLeft;
  for (const auto& [card, copies] : river_cards(turn, symmetry)) {
    if (stop.stop_requested()) return;
    sorter.sort(turn.board | card);
    River river{card,
                static_cast<float>(copies) / cards_left,
                {lay_out_hands(turn, sorter, kOop), lay_out_hands(turn, sorter, kIp)}};
    river.state = FloatBuffer((stored_rows(plan.rivers, kOop) * river.hands[kOop].size() +
                               stored_rows(plan.rivers, kIp) * river.hands[kIp].size()) *
                              plan.width);
    rivers_.push_back(std::move(river));
  }
}

const Rivers::River& Rivers::find(Card card) const {
  if (rivers_.size() == 1) return rivers_.front();
  const auto found = std::ranges::find(rivers_, card, &River::card);
  EXPLORER_ASSERT(found != rivers_.end());
  return *found;
}

void Rivers::gather_lines(int tree, const Pass& pass, const PerPlayer<Rows>& turn) {
  const GamePlan& plan = context_.plan;
  for (const Player player : kPlayers) {
    if (!pass.needs_reach(player)) continue;
    line_reach_[player].clear();
    for (std::size_t lane = 0; lane < plan.rivers[tree].lanes.size(); ++lane) {
      const float* reach =
          turn[player].reach +
          plan.turn.endings[plan.to_river[tree * plan.width + lane]].sequences[player] *
              turn[player].length;
      for (std::size_t hand = 0; hand < turn_hands_[player]; ++hand)
        line_reach_[player].data()[hand * plan.width + lane] = reach[hand];
    }
  }
}

RiverWork Rivers::work_for(const River& river, int tree, RiverScratch& scratch,
                           float* turn_values) const {
  const GamePlan& plan = context_.plan;
  RiverWork work{plan.rivers[tree],
                 {river.hands[kOop], river.hands[kIp]},
                 {},
                 {line_reach_[kOop].data(), line_reach_[kIp].data()},
                 turn_values,
                 river.chance,
                 scratch.sums.data()};
  float* state = river.state.data();
  for (const Player player : kPlayers) {
    const std::size_t length = river.hands[player].size() * plan.width;
    float* regrets = state + stored_rows(std::span(plan.rivers).first(tree), player) * length;
    work.rows[player] = {length, regrets, regrets + work.tree.regret_count(player) * length,
                         scratch.reach[player].data(), scratch.values.data()};
    state += stored_rows(plan.rivers, player) * length;
  }
  return work;
}

void Rivers::run(const Pass& pass, const PerPlayer<Rows>& turn,
                 const std::function<void()>& alongside, std::stop_token stop) {
  const GamePlan& plan = context_.plan;
  const auto groups = static_cast<int>(line_values_.size());
  if (groups == 1 || plan.rivers.empty()) alongside();
  for (int tree = 0; tree < std::ssize(plan.rivers) && !stop.stop_requested(); ++tree) {
    gather_lines(tree, pass, turn);
    const auto run_group = [&](int group) {
      RiverScratch& scratch = context_.scratch.local();
      line_values_[group].clear();
      for (std::size_t river = group; river < rivers_.size() && !stop.stop_requested();
           river += groups)
        pass_river(work_for(rivers_[river], tree, scratch, line_values_[group].data()), pass);
    };
    if (groups == 1) {
      run_group(0);
    } else {
      tbb::task_group beside;
      if (tree == 0) beside.run(alongside);
      beside.run_and_wait([&] { tbb::parallel_for(0, groups, run_group); });
    }
    float* total = line_values_.front().data();
    for (int group = 1; group < groups; ++group)
      std::transform(total, total + line_values_[group].size(), line_values_[group].data(), total,
                     std::plus());
    const Rows& mine = turn[pass.player];
    for (std::size_t lane = 0; lane < plan.rivers[tree].lanes.size(); ++lane) {
      float* values =
          mine.values +
          plan.turn.endings[plan.to_river[tree * plan.width + lane]].sequences[pass.player] *
              mine.length;
      for (std::size_t hand = 0; hand < turn_hands_[pass.player]; ++hand)
        values[hand] += total[hand * plan.width + lane];
    }
  }
}

PerPlayer<Rows> Rivers::run_one(const River& river, int tree, const Pass& pass,
                                const PerPlayer<Rows>& turn) {
  gather_lines(tree, pass, turn);
  const RiverWork work =
      work_for(river, tree, context_.scratch.local(), line_values_.front().data());
  pass_river(work, pass);
  return work.rows;
}

}  // namespace explorer::holdem
