#pragma once

#include <map>

#include "core/holdem/reports/layout.hpp"
#include "core/holdem/reports/notes.hpp"

namespace explorer::holdem {

// A turn's numbers as the file has them, in percent or as fractions.
struct ReportRow {
  int line = 0;
  Card card;
  std::optional<double> equity;
  std::optional<double> ev;
  std::optional<double> eqr;
  std::vector<double> frequencies;  // Of the bet columns, then of the check if there is one.
};

struct FlopRows {
  std::optional<Flop> flop;  // Empty where the report has no flop column.
  std::vector<ReportRow> rows;
  std::optional<Message> unread_eqr;  // It matters only if no other row gives the pot.
  std::optional<double> pot;          // From a column of its own.
};

// Collects one report's rows that have values, by flop. Summary rows are passed over, and so are
// turns that the range never reaches.
class RowReader {
 public:
  RowReader(const ReportLayout& layout, ReaderNotes& notes);

  Result<void> read(const ReportPart& part, int first_row_line);
  // The pot, if the user gave it, may settle whether an EV of "16,140" has thousands.
  Result<std::vector<FlopRows>> finish(std::optional<double> pot);

 private:
  struct DoubtfulEv {
    std::size_t flop = 0;
    std::size_t row = 0;
    std::string cell;
  };

  Result<void> add_record();
  std::string_view cell(std::size_t column) const;
  Result<void> pass_over(std::string_view label);
  Result<std::optional<double>> number(std::optional<std::size_t> column) const;
  Result<std::optional<double>> stated_pot() const;
  bool is_unreached(const ReportRow& row) const;
  Result<void> check_complete() const;
  Result<void> file_under_flop(ReportRow row);
  Result<void> settle_doubtful_evs(std::optional<double> pot);

  const ReportLayout& layout_;
  ReaderNotes& notes_;
  std::vector<std::size_t> frequency_columns_;
  std::optional<std::size_t> reach_column_;
  std::vector<bool> in_percent_;  // By column: its cells carry the sign.
  CsvRecord record_;
  std::map<std::optional<Flop>, std::size_t> places_;
  std::vector<FlopRows> flops_;
  std::vector<double> sure_evs_;  // Their sizes.
  std::vector<DoubtfulEv> doubtful_evs_;
};

}  // namespace explorer::holdem
