// Each benchmark's label is a signature of its result, which shows when a change alters it.
// The argument is the number of threads.

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include <chrono>
#include <thread>

#include "core/blackjack/betting/outlook.hpp"
#include "core/blackjack/counting/count_table.hpp"
#include "core/blackjack/simulation/simulation.hpp"
#include "core/common/numbers.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/solver/solve.hpp"
#include "core/holdem/study/flop_list.hpp"
#include "core/holdem/study/regression.hpp"
#include "core/video_poker/advice/card_lengths.hpp"
#include "core/video_poker/risk/comparison.hpp"

namespace explorer {
namespace {

template <typename Work>
void measure(benchmark::State& state, Work work) {
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, state.range(0));
  double signature = 0;
  while (state.KeepRunning()) signature = work();
  state.SetLabel(format_number(signature));
}

const auto one_and_two_threads = [](auto* benchmark) {
  benchmark->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
};

void blackjack_six_decks(benchmark::State& state) {
  measure(state, [] { return blackjack::analyze({}, blackjack::Shoe::of_decks(6))->overall_ev(); });
}
BENCHMARK(blackjack_six_decks)->Apply(one_and_two_threads);

blackjack::CountedTable hi_lo_table() {
  return *counted_table({}, *blackjack::parse_tags("hi-lo"), blackjack::Penetration());
}

void blackjack_indices(benchmark::State& state) {
  measure(state, [] { return count_table(hi_lo_table())->insurance()->crossing; });
}
BENCHMARK(blackjack_indices)->Apply(one_and_two_threads);

void blackjack_ten_million_rounds(benchmark::State& state) {
  const auto ramp = blackjack::Ramp::usual();
  const auto counts = *count_table(hi_lo_table());
  const auto player =
      player_of(with_best_indices(counts.basic, counts, ramp, blackjack::kUsualIndices));
  measure(state, [&] {
    blackjack::Simulation simulation(counts.table, player, 1);
    simulation.play_to(10'000'000);
    return outlook(simulation.tallies().played(), ramp, {}).mean_win.value;
  });
}
BENCHMARK(blackjack_ten_million_rounds)->Apply(one_and_two_threads);

void joker_poker_cold(benchmark::State& state) {
  measure(state, [] {
    return analyze(*video_poker::find_game("joker-kings"))->outcomes(4000).expected_return;
  });
}
BENCHMARK(joker_poker_cold)->Apply(one_and_two_threads);

void aoguru_pay_edit(benchmark::State& state) {
  const video_poker::Analysis earlier = *analyze(*video_poker::find_game("aoguru"));
  measure(state, [&] {
    return analyze(*with_pay(earlier.game(), "flush", 17), &earlier)->curve().break_even_royal();
  });
}
BENCHMARK(aoguru_pay_edit)->Apply(one_and_two_threads);

void jacks_card_of_every_length(benchmark::State& state) {
  const video_poker::Analysis analysis = *analyze(*video_poker::find_game("jacks-9-6"));
  measure(state, [&] { return within(*card_lengths(analysis, 4000), 20).loss; });
}
BENCHMARK(jacks_card_of_every_length)->Apply(one_and_two_threads);

void jacks_ten_play_risk(benchmark::State& state) {
  const video_poker::Analysis analysis = *analyze(*video_poker::find_game("jacks-9-6"));
  measure(state, [&] { return compare_risks(analysis, 4000, {10}, {3000, 4000})->chosen.broke; });
}
BENCHMARK(jacks_ten_play_risk)->Apply(one_and_two_threads);

holdem::Spot default_spot(const char* board) {
  return {*holdem::parse_board(board), *holdem::parse_range(holdem::default_oop_range()),
          *holdem::parse_range(holdem::default_ip_range())};
}

double solve(const holdem::Spot& spot, double accuracy) {
  auto solver = holdem::Solver::create(spot, {.accuracy = accuracy});
  while (!solver->is_done()) solver->step();
  return solver->solution()->oop_ev;
}

void turn_equities(benchmark::State& state) {
  const holdem::Spot spot = default_spot("Ks7d2c");
  measure(state, [&] {
    return *holdem::turn_equities(*holdem::parse_flop("Ks7d2c"), spot.oop, spot.ip)
                ->mean()[holdem::Measure::equity];
  });
}
BENCHMARK(turn_equities)->Apply(one_and_two_threads);

holdem::Spot turn_spot() {
  holdem::Spot spot = default_spot("Ks7d2c5h");
  spot.pot = 2720;
  spot.stack = 8665;
  return spot;
}

holdem::Spot turn_with_one_size() {
  holdem::Spot spot = turn_spot();
  spot.sizing.oop_turn = std::vector{70.0};
  return spot;
}

holdem::Spot with_two_sizes(holdem::Spot spot, const char* raises) {
  spot.sizing.oop_turn = spot.sizing.ip_turn = std::vector{33.0, 75.0};
  spot.sizing.oop_river = spot.sizing.ip_river = std::vector{50.0, 100.0};
  spot.sizing.raises = *holdem::parse_raises(raises);
  return spot;
}

holdem::Spot free_flop() {
  holdem::Spot spot = default_spot("Ks7d2c");
  spot.pot = 1600;
  spot.stack = 9225;
  spot.free_flop = true;
  spot.sizing.oop_flop = spot.sizing.ip_flop = std::vector{35.0, 75.0};
  spot.sizing.oop_turn = std::vector{70.0};
  return spot;
}

void solve_tree(benchmark::State& state, const holdem::Spot& spot) {
  measure(state, [&] { return solve(spot, spot.board.size() == 3 ? 0.5 : 0.1); });
}
BENCHMARK_CAPTURE(solve_tree, turn, turn_spot())->Apply(one_and_two_threads);
BENCHMARK_CAPTURE(solve_tree, turn_with_one_size, turn_with_one_size())->Apply(one_and_two_threads);
BENCHMARK_CAPTURE(solve_tree, turn_with_raises, with_two_sizes(turn_spot(), "2.5x"))
    ->Apply(one_and_two_threads);
BENCHMARK_CAPTURE(solve_tree, forced_line, default_spot("Ks7d2c"))->Apply(one_and_two_threads);
BENCHMARK_CAPTURE(solve_tree, free_flop, free_flop())->Apply(one_and_two_threads);

// From a stop to the solver's return, on a tree near the default memory limit. The stops come ever
// later, so they fall in the first iteration, which touches new memory, and in each kind of pass.
void stop_largest_tree(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  const holdem::Spot spot = with_two_sizes(free_flop(), "3x,allin");
  auto solver = holdem::Solver::create(spot);
  std::chrono::milliseconds delay{};
  double worst = 0;
  while (state.KeepRunning()) {
    std::jthread worker([&](std::stop_token stop) { holdem::solve(solver.value(), {}, stop); });
    std::this_thread::sleep_for(delay += std::chrono::milliseconds(150));
    const auto asked = Clock::now();
    worker = {};
    const double seconds = std::chrono::duration<double>(Clock::now() - asked).count();
    state.SetIterationTime(seconds);
    worst = std::max(worst, seconds);
  }
  state.counters["worst_ms"] = 1000 * worst;
  state.counters["megabytes"] = *holdem::Solver::megabytes_needed(spot);
}
BENCHMARK(stop_largest_tree)->UseManualTime()->Iterations(12)->Unit(benchmark::kMillisecond);

// All three measures and the rule of thumb, with five bets on every flop. The values are made up.
void regress_all_flops(benchmark::State& state, int own_factors) {
  std::vector<holdem::StudyFlop> flops;
  for (const auto& [flop, weight] : holdem::all_flops()) {
    holdem::TurnTable table{flop, 27.2, {35, 70, 100, 120, 150}};
    for (const Card turn : flop.turns()) {
      const double value = (turn.index() * flop.cards()[1].index() % 97) / 500.0;
      table.rows.push_back({turn, {{value, value, value}}, std::vector(5, value)});
    }
    flops.push_back({table, weight});
  }
  const std::array rules{"over and not flush", "flush-draw", "straight and flop-paired",
                         "rank:AK and flop-suits:2", "connect or flop-high:AK and pair"};
  holdem::Model model;
  for (int own = 0; own < own_factors; ++own) {
    const std::string more =
        own < 5 ? "" : std::string(" and not rank:") + kRankLetters[own % kRankCount];
    model.own.push_back(
        {std::to_string(own), holdem::CardRule::parse(rules[own % rules.size()] + more).value()});
  }
  const auto pointers = pointers_to(flops);
  measure(state, [&] { return *regress(pointers, model).fits[holdem::Measure::ev]->r_squared; });
}
BENCHMARK_CAPTURE(regress_all_flops, own_0, 0)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(regress_all_flops, own_1, 1)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(regress_all_flops, own_10, 10)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(regress_all_flops, own_50, 50)
    ->Arg(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace explorer
