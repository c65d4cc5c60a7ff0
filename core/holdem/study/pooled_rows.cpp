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

std::string pooled_records(const StudyFlop& flop, const Model& model) {
  const Measures mean = flop.table.mean();
  const ClassifiedTurns turns(flop.table.flop, model.rules);
  const std::array about_flop{format_number(flop.weight), flop.source, to_string(player_of(flop)),
                              to_string(bettor_of(flop))};
  std::vector<TurnSet> own_marks;
  own_marks.reserve(model.own.size());
  for (const OwnFactor& factor : model.own) own_marks.push_back(factor.rule.marks(turns));

  std::string text;
  for (const TurnRow& row : flop.table.rows) {
    std::vector<std::string> record{to_string(flop.table.flop), to_string(row.card)};
    for (const Measures& measures : {row.value, delta(row.value, mean)}) {
      for (const auto& value : measures) record.push_back(value ? format_number(*value) : "");
    }
    const auto add_flags = [&](const auto& marks) {
      for (const TurnSet& marked : marks) record.emplace_back(marked[row.card.index()] ? "1" : "0");
    };
    add_flags(turns.by_factor);
    record.insert(record.end(), about_flop.begin(), about_flop.end());
    add_flags(own_marks);
    text += write_csv_record(record) + "\r\n";
  }
  return text;
}

}  // namespace

std::string pooled_rows_csv(std::span<const StudyFlop* const> flops, const Model& model) {
  std::string text = write_csv_record(pooled_header(model.own)) + "\r\n";
  for (const StudyFlop* flop : flops) {
    if (model.filter.keeps(flop->table.flop, model.rules.wheel))
      text += pooled_records(*flop, model);
  }
  return text;
}

}  // namespace explorer::holdem
