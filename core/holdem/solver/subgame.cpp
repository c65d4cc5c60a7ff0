#include "core/holdem/solver/subgame.hpp"

#include <tbb/parallel_for_each.h>

namespace explorer::holdem {
namespace {

using EndingKind = BettingTree::Ending::Kind;

const BettingTree& tree_for(const GamePlan& plan, const Matchup& matchup) {
  return street_of(matchup.board) == Street::flop ? *plan.flop : plan.turn;
}

std::size_t row_length(const Matchup& matchup, Player player) {
  return (matchup.hands[player].size() + kMostLanes - 1) / kMostLanes * kMostLanes;
}

std::size_t subgame_floats(const BettingTree& tree, const Matchup& matchup) {
  std::size_t floats = 0;
  for (const Player player : kPlayers)
    floats +=
        (tree.regret_count(player) + tree.average_count[player] + 2 * tree.sequence_count[player]) *
        row_length(matchup, player);
  return floats;
}

bool has_all_ins(const BettingTree& tree) {
  return std::ranges::count(tree.endings, EndingKind::showdown, &BettingTree::Ending::kind) > 0;
}

}  // namespace

std::size_t Subgame::bytes(const GamePlan& plan, const Matchup& matchup, const Symmetry& symmetry) {
  const BettingTree& tree = tree_for(plan, matchup);
  std::size_t total =
      subgame_floats(tree, matchup) * sizeof(float) +
      (has_all_ins(tree) ? 2 * row_length(matchup, kOop) * row_length(matchup, kIp) : 0);
  if (street_of(matchup.board) != Street::flop)
    return total + Rivers::bytes(plan, matchup, symmetry);
  for (const Symmetry::CardClass& turn : symmetry.next_cards(matchup.board))
    total += bytes(plan, matchup.after(turn.card), symmetry.after(turn.card));
  return total;
}

Subgame::Subgame(SolverContext& context, Matchup matchup, Symmetry symmetry, bool is_root,
                 std::stop_token stop)
    : context_(context),
      matchup_(std::move(matchup)),
      symmetry_(std::move(symmetry)),
      tree_(tree_for(context.plan, matchup_)),

      memory_(subgame_floats(tree_, matchup_)) {
  float* next = memory_.data();
  for (const Player player : kPlayers) {
    const std::size_t length = row_length(matchup_, player);
    const auto take = [&](int rows) { return std::exchange(next, next + rows * length); };
    rows_[player] = {length, take(tree_.regret_count(player)), take(tree_.average_count[player]),
                     take(tree_.sequence_count[player]), take(tree_.sequence_count[player])};
    std::ranges::transform(matchup_.weights[player], rows_[player].reach,
                           [](double weight) { return static_cast<float>(weight); });
    orbits_[player] = symmetry_.orbits(matchup_.hands[player]);
  }
  if (street_of(matchup_.board) == Street::flop) {
    deal_turns(stop);
    return;
  }
  rivers_.emplace(context, matchup_, symmetry_, is_root, stop);
  if (has_all_ins(tree_)) count_margins();
}

void Subgame::deal_turns(std::stop_token stop) {
  for (const auto& [card, copies] : symmetry_.next_cards(matchup_.board))
    turns_.push_back({card, static_cast<float>(copies) / (kDeckSize - 7)});
  tbb::parallel_for_each(turns_, [&](Turn& turn) {
    if (stop.stop_requested()) return;
    turn.subgame = std::make_unique<Subgame>(context_, matchup_.after(turn.card),
                                             symmetry_.after(turn.card), false, stop);
    for (const Player player : kPlayers) {
      for (int hand = 0; hand < std::ssize(matchup_.hands[player]); ++hand) {
        if (!matchup_.hands[player][hand].set().contains(turn.card))
          turn.flop_indices[player].push_back(hand);
      }
    }
  });
}

void Subgame::count_margins() {
  const std::size_t oop_length = rows_[kOop].length;
  const std::size_t ip_length = rows_[kIp].length;
  std::vector<std::int16_t> margins(oop_length * ip_length);
  std::vector<std::int16_t> tiers(ip_length);  // 0 for a hand that the river blocks.
  ShowdownSorter sorter(matchup_);
  for (int river = 0; river < kDeckSize; ++river) {
    if (matchup_.board.contains(Card(river))) continue;
    sorter.sort(matchup_.board | Card(river));
    std::ranges::fill(tiers, 0);
    for (const auto [hand, tier] : sorter.order(kIp)) tiers[hand] = static_cast<std::int16_t>(tier);
    for (const auto [hand, tier] : sorter.order(kOop)) {
      const auto mine = static_cast<std::int16_t>(tier);
      std::int16_t* row = margins.data() + hand * ip_length;
      for (std::size_t other = 0; other < ip_length; ++other) {
        row[other] =
            static_cast<std::int16_t>(row[other] + static_cast<int>(tiers[other] != 0) *
                                                       (static_cast<int>(mine > tiers[other]) -
                                                        static_cast<int>(mine < tiers[other])));
      }
    }
  }
  for (auto& side : margins_) side.resize(margins.size());
  for (std::size_t oop = 0; oop < matchup_.hands[kOop].size(); ++oop) {
    for (std::size_t ip = 0; ip < matchup_.hands[kIp].size(); ++ip) {
      if (matchup_.hands[kOop][oop].set().overlaps(matchup_.hands[kIp][ip].set())) continue;
      margins_[kOop][oop * ip_length + ip] =
          static_cast<std::int8_t>(margins[oop * ip_length + ip]);
      margins_[kIp][ip * oop_length + oop] =
          static_cast<std::int8_t>(-margins[oop * ip_length + ip]);
    }
  }
}

void Subgame::spread(const Pass& pass) {
  for (const Player player : kPlayers) {
    if (pass.needs_reach(player)) spread_reach(tree_, player, rows_[player], pass);
  }
}

void Subgame::run(const Pass& pass, std::stop_token stop) {
  const Rows& mine = rows_[pass.player];
  const int sequences = tree_.sequence_count[pass.player];
  spread(pass);
  std::fill_n(mine.values, sequences * mine.length, 0.0F);
  if (rivers_) {
    rivers_->run(pass, rows_, [&] { settle_endings(pass); }, stop);
  } else {
    settle_endings(pass);
    run_turns(pass, stop);
  }
  if (stop.stop_requested()) return;
  // This also spreads each solved card's values over the cards that it stands for.
  for (int sequence = 0; sequence < sequences; ++sequence)
    average_over(orbits_[pass.player], mine.values + sequence * mine.length);
  back_up_values(tree_, mine, pass);
}

void Subgame::settle_endings(const Pass& pass) {
  const Rows& mine = rows_[pass.player];
  const Rows& theirs = rows_[opponent_of(pass.player)];
  const std::size_t hands = matchup_.hands[pass.player].size();
  for (const BettingTree::Ending& ending : tree_.endings) {
    const float* reach = theirs.reach + ending.sequences[opponent_of(pass.player)] * theirs.length;
    float* values = mine.values + ending.sequences[pass.player] * mine.length;
    if (ending.kind == EndingKind::showdown)
      add_margins(margins_[pass.player].data(), reach, theirs.length, ending.prize[0] / kRiversLeft,
                  {values, hands});
    if (ending.kind != EndingKind::fold) continue;
    const float prize = ending.folder == pass.player ? -ending.prize[0] : ending.prize[0];
    const std::vector<double> opposing = matchup_.opposing_weights(pass.player, reach);
    for (std::size_t hand = 0; hand < hands; ++hand)
      values[hand] += prize * static_cast<float>(opposing[hand]);
  }
}

// The flop's last ending is the call.
void Subgame::hand_down(const Turn& turn, const Pass& pass) const {
  for (const Player player : kPlayers) {
    const float* reach =
        rows_[player].reach + tree_.endings.back().sequences[player] * rows_[player].length;
    if (pass.needs_reach(player))
      std::ranges::transform(turn.flop_indices[player], turn.subgame->rows_[player].reach,
                             [&](int hand) { return reach[hand]; });
  }
}

void Subgame::run_turns(const Pass& pass, std::stop_token stop) {
  tbb::parallel_for_each(turns_, [&](const Turn& turn) {
    if (stop.stop_requested()) return;
    hand_down(turn, pass);
    turn.subgame->run(pass, stop);
  });
  float* values = rows_[pass.player].values +
                  tree_.endings.back().sequences[pass.player] * rows_[pass.player].length;
  for (const Turn& turn : turns_) {
    const float* on_turn = turn.subgame->rows_[pass.player].values;
    for (const int hand : turn.flop_indices[pass.player]) values[hand] += turn.chance * *on_turn++;
  }
}

Subgame& Subgame::enter(Card turn, const Pass& pass) {
  const auto entered = std::ranges::find(turns_, turn, &Turn::card);
  EXPLORER_ASSERT(entered != turns_.end());
  spread(pass);
  hand_down(*entered, pass);
  return *entered->subgame;
}

double Subgame::pair_weight() const {
  return matchup_.pair_weight(rows_[kOop].reach, rows_[kIp].reach);
}

double Subgame::mean_value(Player player) const {
  double sum = 0;
  for (std::size_t hand = 0; hand < matchup_.hands[player].size(); ++hand)
    sum += 1.0 * rows_[player].reach[hand] * rows_[player].values[hand];
  return sum / pair_weight();
}

}  // namespace explorer::holdem
