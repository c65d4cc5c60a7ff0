#include <chrono>
#include <set>

#include "core/common/try.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/game/matchup.hpp"
#include "core/holdem/solver/solve.hpp"
#include "core/holdem/study/study.hpp"

namespace explorer::holdem {
namespace {

Result<StudyFlop> compute_flop(const StudySettings& settings, const Flop& flop,
                               double most_megabytes, std::stop_token stop) {
  if (settings.equity_only) {
    return turn_equities(flop, settings.spot.oop, settings.spot.ip).map([](const TurnTable& table) {
      return StudyFlop{.table = table, .source = "equity"};
    });
  }
  Spot spot = settings.spot;
  spot.board.assign(flop.cards().begin(), flop.cards().end());
  EXPLORER_TRY(Solver solver,
               Solver::create(
                   spot, {.accuracy = settings.accuracy, .most_megabytes = most_megabytes}, stop));
  solve(solver, {}, stop);
  return solver.solution(stop).map([&](const Solution& solution) {
    return StudyFlop{.table = solution.doubt() ? TurnTable{flop} : solution.turns.value(),
                     .source = "solver",
                     .exploitability_percent = solver.accuracy().exploitability_percent};
  });
}

// What the settings' text has no words for. A study that dropped it would solve another game.
std::optional<Message> unstated_part(const Spot& spot) {
  if (spot.free_flop) return Message("study-part", "a free flop");
  if (!spot.flop_line.empty()) return Message("study-part", "this line on the flop");
  if (spot.rake.is_taken()) return Message("study-part", "rake");
  if (!spot.locks.empty()) return Message("study-part", "locks");
  return std::nullopt;
}

}  // namespace

Result<void> run_study(Study& study, const FlopList& only, double most_megabytes,
                       const std::function<void(const StudyFlop&, const StudyProgress&)>& finished,
                       std::stop_token stop) {
  EXPLORER_TRY(StudyContents contents, study.read());
  if (!contents.settings) return {};
  const auto total = static_cast<int>(contents.done.size() + contents.waiting.size());
  std::set<Flop> wanted;
  for (const WeightedFlop& entry : only) wanted.insert(entry.flop);
  FlopList& queue = contents.waiting;
  std::erase_if(queue, [&](const WeightedFlop& entry) {
    return !only.empty() && !wanted.contains(entry.flop);
  });
  // In a scattered order, what is done so far is like the whole.
  std::ranges::stable_sort(queue, {}, [](const WeightedFlop& entry) {
    const auto& [a, b, c] = entry.flop.cards();
    return static_cast<std::uint32_t>((a.index() * kDeckSize + b.index()) * kDeckSize + c.index()) *
           0x9E3779B1U;
  });

  const std::string basis = contents.settings->text();
  const auto start = std::chrono::steady_clock::now();
  for (int index = 0; index < std::ssize(queue); ++index) {
    const auto& [flop, weight] = queue[index];
    auto computed = compute_flop(*contents.settings, flop, most_megabytes, stop);
    if (stop.stop_requested()) return cancelled();
    // Narrow ranges have no hands on some flops. Such a flop is done, with no rows.
    if (!computed && computed.error().is(Fault::no_hands))
      computed = StudyFlop{.table = {flop},
                           .source = contents.settings->equity_only ? "equity" : "solver"};
    if (!computed) return fail(to_string(flop), computed.error().cause);
    computed->weight = weight;
    computed->basis = basis;
    EXPLORER_CHECK(study.add({*computed}));
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    finished(*computed,
             {static_cast<int>(contents.done.size()) + index + 1, total,
              spent.count() / (index + 1) * static_cast<double>(std::ssize(queue) - index - 1)});
  }
  return {};
}

Result<void> validate(const StudySettings& settings) {
  if (const auto unstated = settings.equity_only ? std::nullopt : unstated_part(settings.spot)) {
    return fail(Message("study-cannot-state",
                        "A study cannot keep %1. It solves only OOP's forced flop bet, with no "
                        "rake and no locks.")
                    .with(*unstated));
  }
  return without_value(Matchup::make({}, settings.spot.oop, settings.spot.ip));
}

}  // namespace explorer::holdem
