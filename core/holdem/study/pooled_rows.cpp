#include "core/holdem/study/pooled_rows.hpp"

#include <vector>

#include "core/common/csv.hpp"

namespace explorer::holdem {
namespace {

std::vector<std::string> pooled_header() {
  std::vector<std::string> header{"flop", "card"};
  for (const char* kind : {"value_", "delta_"}) {
    for (const Measure measure : kMeasures) header.push_back(kind + to_string(measure));
  }
  for (const Factor factor : kFactors) header.push_back(to_string(factor));
  header.insert(header.end(), {"weight", "source"});
  return header;
}

std::vector<std::string> pooled_record(const StudyFlop& flop, const TurnRow& row,
                                       const Measures& mean, const FactorRules& rules) {
  std::vector<std::string> record{to_string(flop.table.flop), to_string(row.card)};
  for (const Measures& measures : {row.value, delta(row.value, mean)}) {
    for (const auto& value : measures) record.push_back(value ? format_number(*value) : "");
  }
  const FactorSet factors = classify(flop.table.flop, row.card, rules);
  for (const Factor factor : kFactors) record.emplace_back(factors.has(factor) ? "1" : "0");
  record.insert(record.end(), {format_number(flop.weight), flop.source});
  return record;
}

}  // namespace

std::string pooled_rows_csv(std::span<const StudyFlop* const> flops, const Model& model) {
  std::string text = write_csv_record(pooled_header()) + "\r\n";
  for (const StudyFlop* flop : flops) {
    if (!model.filter.keeps(flop->table.flop, model.rules.wheel)) continue;
    const Measures mean = flop->table.mean();
    for (const TurnRow& row : flop->table.rows)
      text += write_csv_record(pooled_record(*flop, row, mean, model.rules)) + "\r\n";
  }
  return text;
}

}  // namespace explorer::holdem
