#include "app/cli/count_options.hpp"

namespace explorer::cli {
namespace {

using namespace blackjack;

void add_counts(const CountTable& counts, Output& output) {
  Table points{"Edge by count, and a typical shoe at each",
               {{"true_count"}, {"exact_count", 2}, {"overall_ev"}, {"insurance_ev"}, {"shoe"}}};
  for (const CountPoint& point : counts.points) {
    points.rows.push_back({{"true_count", point.count},
                           {"exact_count", point.exact_count},
                           {"overall_ev", point.overall_ev},
                           {"insurance_ev", point.insurance_ev},
                           {"shoe", to_string(point.shoe)}});
  }
  output.add("counts", points);
}

void add_indices(const CountTable& counts, const Ramp& ramp, Output& output) {
  Table changes{
      "Counts at which plays change, in the order to learn them; insurance has a rank too",
      {{"rank"},
       {"hand"},
       {"upcard"},
       {"index", 1},
       {"whole_index"},
       {"below"},
       {"above"},
       {"gain"},
       {"share_so_far", 3}}};
  for (const char* key :
       {"insurance_index", "insurance_whole_index", "insurance_gain", "insurance_rank"})
    output.json[key] = nullptr;
  for (int rank = 1; const RankedIndex& ranked : ranked_indices(counts, ramp)) {
    const CountIndex& index = *ranked.index;
    if (index.cell) {
      changes.rows.push_back({{"rank", rank},
                              {"hand", row_name(index.cell->row)},
                              {"upcard", to_string(index.cell->upcard)},
                              {"index", index.crossing},
                              {"whole_index", index.whole},
                              {"below", to_string(index.below())},
                              {"above", to_string(index.above())},
                              {"gain", ranked.gain},
                              {"share_so_far", ranked.share_so_far}});
    } else {
      output.json.update({{"insurance_index", index.crossing},
                          {"insurance_whole_index", index.whole},
                          {"insurance_gain", ranked.gain},
                          {"insurance_rank", rank}});
    }
    ++rank;
  }
  output.add("play_changes", changes);
}

Result<Output> run_count(const Arguments& arguments) {
  EXPLORER_TRY(const CountedTable table, read_counted_table(arguments));
  EXPLORER_TRY(const Ramp ramp, read_ramp(arguments));
  const auto& [setup, tags, penetration] = table;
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
  EXPLORER_TRY(const CountTable counts, count_table(table));
  output.json.update(count_json(table));
  add_counts(counts, output);
  add_indices(counts, ramp, output);
  return output;
}

}  // namespace

Command blackjack_count() {
  return {"blackjack-count",
          "Effects of removal, betting correlations, the edge by count, and indices",
          count_options(), run_count};
}

}  // namespace explorer::cli
