#include "core/holdem/study/run_study.hpp"

#include <set>

#include "core/common/try.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/solver/solve.hpp"
#include "core/holdem/turns/verdict.hpp"

namespace explorer::holdem {
namespace {

Result<void> measure_turns(const StudySettings& settings, const SolveOptions& options,
                           StudyFlop& flop, std::stop_token stop) {
  if (settings.equity_only) {
    EXPLORER_TRY(flop.table, turn_equities(flop.table.flop, settings.spot.oop, settings.spot.ip));
    if (settings.player == kIp) flop.table = opposing_equities(std::move(flop.table));
    return {};
  }
  EXPLORER_TRY(Solver solver, Solver::create(settings.spot_on(flop.table.flop), options, stop));
  solve(solver, {}, stop);
  EXPLORER_TRY(const Solution solution, solver.solution_from(settings.viewpoint(), stop));
  if (!solution.doubt()) flop.table = solution.turns.value();
  flop.exploitability_percent = solver.accuracy().exploitability_percent;
  flop.accuracy = options.accuracy;
  flop.line_frequency = solution.line_frequency;
  return {};
}

Result<StudyFlop> compute_flop(const StudySettings& settings, const WeightedFlop& listed,
                               const SolveOptions& options, std::stop_token stop) {
  StudyFlop flop{.table = {listed.flop},
                 .weight = listed.weight,
                 .source = settings.equity_only ? "equity" : "solver",
                 .basis = settings.text(),
                 .seats = settings.seats};
  const Result<void> measured = measure_turns(settings, options, flop, stop);
  if (stop.stop_requested()) return cancelled();
  // Narrow ranges have no hands on some flops. Such a flop is done, with no rows.
  if (!measured && !measured.error().is(Fault::no_hands))
    return fail(to_string(listed.flop), measured.error().cause);
  return flop;
}

}  // namespace

StudyProgress StudyPace::count_one() {
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  ++so_far_.done;
  ++counted_;
  so_far_.seconds_left = spent.count() / counted_ * (queued_ - counted_);
  return so_far_;
}

FlopList scattered(FlopList flops) {
  std::ranges::stable_sort(flops, {}, [](const WeightedFlop& entry) {
    const auto& [a, b, c] = entry.flop.cards();
    return static_cast<std::uint32_t>((a.index() * kDeckSize + b.index()) * kDeckSize + c.index()) *
           0x9E3779B1U;
  });
  return flops;
}

Result<void> run_study(Study& study, const FlopList& only, double most_megabytes,
                       const AfterFlop& finished, std::stop_token stop) {
  EXPLORER_TRY(const StudyContents contents, study.read());
  if (!contents.settings) return {};
  std::set<Flop> wanted;
  for (const WeightedFlop& entry : only) wanted.insert(entry.flop);
  FlopList queue = scattered(contents.waiting);
  std::erase_if(queue, [&](const WeightedFlop& entry) {
    return !only.empty() && !wanted.contains(entry.flop);
  });
  const SolveOptions options{.accuracy = contents.settings->accuracy,
                             .most_megabytes = most_megabytes};
  StudyPace pace(contents.done.size(), contents.done.size() + contents.waiting.size(),
                 queue.size());
  for (const WeightedFlop& listed : queue) {
    EXPLORER_TRY(const StudyFlop flop, compute_flop(*contents.settings, listed, options, stop));
    EXPLORER_CHECK(study.add({flop}));
    finished(flop, pace.count_one());
  }
  return {};
}

Result<void> refine_study(Study& study, const std::vector<Flop>& only, const SolveOptions& options,
                          const AfterFlop& finished, std::stop_token stop) {
  EXPLORER_TRY(const StudyContents contents, study.read());
  EXPLORER_TRY(const StudySettings settings, contents.solver_settings());
  EXPLORER_CHECK(contents.check_has(only));
  if (options.accuracy > settings.accuracy) {
    return fail(
        "accuracy",
        Message("not-finer", "The study is solved to %1% already.").with(settings.accuracy));
  }
  const auto is_named = [&](const Flop& flop) { return std::ranges::count(only, flop) > 0; };
  FlopList queue;
  for (const StudyFlop& flop : contents.done) {
    const bool is_own = flop.basis == settings.text();
    const bool is_fine = is_own && flop.exploitability_percent.value_or(0) <= options.accuracy;
    if (!is_fine && (only.empty() ? is_own : is_named(flop.table.flop)))
      queue.push_back({flop.table.flop, flop.weight});
  }
  std::ranges::copy_if(contents.waiting, std::back_inserter(queue), [&](const WeightedFlop& entry) {
    return only.empty() || is_named(entry.flop);
  });
  StudyPace pace(0, queue.size(), queue.size());
  for (const WeightedFlop& listed : queue) {
    EXPLORER_TRY(const StudyFlop flop, compute_flop(settings, listed, options, stop));
    EXPLORER_CHECK(study.add({flop}, {.replace = true}));
    finished(flop, pace.count_one());
  }
  return {};
}

}  // namespace explorer::holdem
