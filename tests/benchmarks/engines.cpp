// Each benchmark's label is a signature of its result, which shows when a change alters it.
// The argument is the number of threads.

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include "core/blackjack/analysis.hpp"
#include "core/common/numbers.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/solver/solver.hpp"
#include "core/holdem/study/flop_list.hpp"
#include "core/holdem/study/regression.hpp"
#include "core/video_poker/analysis.hpp"

namespace explorer {
namespace {

template <typename Work>
void measure(benchmark::State& state, Work work) {
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, state.range(0));
  double signature = 0;
  while (state.KeepRunning()) signature = work();
  state.SetLabel(format_number(signature));
}

void one_and_two_threads(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void blackjack_six_decks(benchmark::State& state) {
  measure(state, [] { return blackjack::analyze({}, blackjack::Shoe::of_decks(6))->overall_ev(); });
}
BENCHMARK(blackjack_six_decks)->Apply(one_and_two_threads);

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

void solve_turn(benchmark::State& state) {
  holdem::Spot spot = default_spot("Ks7d2c5h");
  spot.pot = 2720;
  spot.stack = 8665;
  measure(state, [&] { return solve(spot, 0.1); });
}
BENCHMARK(solve_turn)->Apply(one_and_two_threads)->Iterations(3);

void solve_line(benchmark::State& state) {
  measure(state, [] { return solve(default_spot("Ks7d2c"), 0.5); });
}
BENCHMARK(solve_line)->Apply(one_and_two_threads);

// All three measures and five bets on every flop. The time does not depend on the values.
void regress_all_flops(benchmark::State& state) {
  std::vector<holdem::StudyFlop> flops;
  for (const auto& [flop, weight] : holdem::all_flops()) {
    holdem::TurnTable table{flop, 27.2, {35, 70, 100, 120, 150}};
    for (const Card turn : flop.turns()) {
      const double value = (turn.index() * flop.cards()[1].index() % 97) / 500.0;
      table.rows.push_back({turn, {{value, value, value}}, std::vector(5, value)});
    }
    flops.push_back({table, weight});
  }
  std::vector<const holdem::StudyFlop*> pointers(flops.size());
  std::ranges::transform(flops, pointers.begin(),
                         [](const holdem::StudyFlop& flop) { return &flop; });
  measure(state, [&] { return *regress(pointers, {}).fits[holdem::Measure::ev]->r_squared; });
}
BENCHMARK(regress_all_flops)->Arg(1)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace explorer
