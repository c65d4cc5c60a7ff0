#pragma once

#include "core/holdem/reports/sizes.hpp"

namespace explorer::holdem {

// Turns one report's rows into a table for each flop, noting each assumption.
class TableMaker {
 public:
  TableMaker(const ReportLayout& layout, const ReportOptions& options, ReportScales scales,
             std::vector<HeaderSize> sizes, ReaderNotes& notes);

  // The flop that the report itself shows. `listed` has every card with a row, with values or not.
  std::optional<Flop> shown_flop(const FlopRows& source, CardSet listed);
  Result<std::pair<TurnTable, FlopOrigin>> make(const Flop& flop, const FlopRows& source);

  std::vector<double> bet_percents(double pot) const;  // By column.

 private:
  std::optional<double> stated_pot(const FlopRows& source);
  double assume_pot(const Flop& flop);
  Result<TurnRow> make_row(const ReportRow& row, const TurnTable& table,
                           const std::vector<double>& percents) const;
  void note_doubts(const TurnTable& table, bool pot_is_assumed);

  const ReportLayout& layout_;
  const ReportOptions& options_;
  ReportScales scales_;
  std::vector<HeaderSize> sizes_;
  ReaderNotes& notes_;
};

}  // namespace explorer::holdem
