// Each benchmark's label is a signature of its result, which shows when a change alters it.
// The argument is the number of threads.

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include "core/blackjack/analysis.hpp"
#include "core/common/numbers.hpp"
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

}  // namespace
}  // namespace explorer
