#include "app/cli/blackjack_options.hpp"
#include "core/blackjack/counting/counting.hpp"

namespace explorer::cli {
namespace {

using namespace blackjack;

void add_counts(const CountTable& counts, Output& output) {
  Table points{"Edge by true count, from one representative shoe each",
               {{"true_count"}, {"exact_count", 2}, {"overall_ev"}, {"insurance_ev"}, {"shoe"}}};
  for (const CountPoint& point : counts.points) {
    points.rows.push_back({{"true_count", point.count},
                           {"exact_count", point.exact_count},
                           {"overall_ev", point.overall_ev},
                           {"insurance_ev", json_or_null(point.insurance_ev)},
                           {"shoe", to_string(point.shoe)}});
  }
  Table changes{"Counts at which plays change",
                {{"hand"}, {"upcard"}, {"index", 1}, {"below"}, {"above"}}};
  for (const PlayChange& change : counts.changes) {
    changes.rows.push_back({{"hand", row_name(change.row)},
                            {"upcard", to_string(change.upcard)},
                            {"index", change.index},
                            {"below", to_string(change.below)},
                            {"above", to_string(change.above)}});
  }
  output.json["insurance_index"] = json_or_null(counts.insurance_index);
  output.add("counts", points);
  output.add("play_changes", changes);
}

Result<Output> run_count(const Arguments& arguments) {
  EXPLORER_TRY(const Setup setup, read_setup(arguments));
  EXPLORER_TRY(const Tags tags, arguments.parse("--count", parse_tags, "hi-lo"));
  EXPLORER_TRY(const RemovalEffects effects, removal_effects(setup.rules, setup.shoe));
  Table removal{"Effect of removing one card", {{"card"}, {"effect"}, {"tag", 1}}};
  for (const Value card : kValues)
    removal.rows.push_back(
        {{"card", to_string(card)}, {"effect", json_or_null(effects[card])}, {"tag", tags[card]}});
  Table systems{"", {{"count"}, {"betting_correlation", 4}}};
  for (const CountSystem& system : count_systems())
    systems.rows.push_back(
        {{"count", system.id},
         {"betting_correlation", json_or_null(betting_correlation(system.tags, effects))}});

  Output output{{{"betting_correlation", json_or_null(betting_correlation(tags, effects))}}};
  output.add("removal_effects", removal);
  output.add("systems", systems);
  if (const auto counts = count_table(setup.rules, setup.shoe, tags)) {
    add_counts(*counts, output);
  } else {
    output.warnings.push_back(counts.error().cause);
  }
  return output;
}

}  // namespace

Command blackjack_count() {
  return {
      "blackjack-count",
      "Effects of removal, betting correlations, the edge by true count, and indices",
      setup_options() + Options{{"--count", "ID|TAGS",
                                 "hi-lo, ko, hi-opt-2, zen, or ten tags for A,2,...,9,T (hi-lo)"}},
      run_count};
}

}  // namespace explorer::cli
