#include "core/holdem/study/pooled_rows.hpp"

#include <vector>

#include "core/common/csv.hpp"

namespace explorer::holdem {
namespace {

std::vector<std::string> pooled_header(const OwnFactors& own) {
  std::vector<std::string> header{"flop", "card"};
  for (const char* kind : {"value_", "delta_"}) {
    for (const Measure measure : kMeasures) header.push_back(kind + to_string(measure));
  }
  for (const Factor factor : kFactors) header.push_back(to_string(factor));
  header.insert(header.end(), {"weight", "source", "player", "bettor"});
  for (const OwnFactor& factor : own) header.push_back("own_" + factor.name);
  return header;
}

std::vector<std::string> pooled_record(const StudyFlop& flop, const TurnRow& row,
                                       const Measures& mean, const ClassifiedTurns& turns,
                                       const OwnFactors& own) {
  std::vector<std::string> record{to_string(flop.table.flop), to_string(row.card)};
  for (const Measures& measures : {row.value, delta(row.value, mean)}) {
    for (const auto& value : measures) record.push_back(value ? format_number(*value) : "");
  }
  const auto add_flag = [&](const TurnSet& marked) {
    record.emplace_back(marked[row.card.index()] ? "1" : "0");
  };
  for (const TurnSet& marked : turns.by_factor) add_flag(marked);
  record.insert(record.end(), {format_number(flop.weight), flop.source, to_string(player_of(flop)),
                               to_string(bettor_of(flop))});
  for (const OwnFactor& factor : own) add_flag(factor.rule.marks(turns));
  return record;
}

}  // namespace

std::string pooled_rows_csv(std::span<const StudyFlop* const> flops, const Model& model) {
  std::string text = write_csv_record(pooled_header(model.own)) + "\r\n";
  for (const StudyFlop* flop : flops) {
    if (!model.filter.keeps(flop->table.flop, model.rules.wheel)) continue;
    const Measures mean = flop->table.mean();
    const ClassifiedTurns turns(flop->table.flop, model.rules);
    for (const TurnRow& row : flop->table.rows)
      text += write_csv_record(pooled_record(*flop, row, mean, turns, model.own)) + "\r\n";
  }
  return text;
}

}  // namespace explorer::holdem
