#include "core/holdem/reports/rows.hpp"

#include <algorithm>
#include <map>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

bool is_summary_label(std::string_view cell) {
  constexpr std::array<std::string_view, 10> kWords = {
      "total", "average", "avg", "mean", "all", "sum", "grand total", "合計", "平均", "全体"};
  const std::string label = lowercase(cell);
  return is_blank_cell(cell) || std::ranges::any_of(kWords, [&](std::string_view word) {
           return label.starts_with(word);
         });
}

class RowReader {
 public:
  RowReader(const ReportLayout& layout, std::vector<Message>& notes)
      : layout_(layout), notes_(notes), frequency_columns_(layout.all(ColumnRole::bet)) {
    if (const auto check = layout.find(ColumnRole::check)) frequency_columns_.push_back(*check);
  }

  Result<void> add(const CsvRecord& record) {
    record_ = &record;
    const std::string_view label = cell(*layout_.find(ColumnRole::card));
    const auto card = read_card_cell(label);
    if (!card) return pass_over(label);
    if (record.cells.size() > layout_.columns.size() &&
        looks_like_number(record.cells[layout_.columns.size()])) {
      return fail(Message("long-row", "The row has %1 cells, but the report has %2 columns.")
                      .with(record.cells.size(), layout_.columns.size()));
    }
    ReportRow row{record.line, *card};
    EXPLORER_TRY(row.equity, number(layout_.find(ColumnRole::equity)));
    EXPLORER_TRY(row.ev, number(layout_.find(ColumnRole::ev)));
    EXPLORER_TRY(row.eqr, number(layout_.find(ColumnRole::eqr)));
    for (const std::size_t column : frequency_columns_) {
      EXPLORER_TRY(const auto frequency, number(column));
      if (frequency) row.frequencies.push_back(*frequency);
    }
    if (!row.equity && !row.ev && row.frequencies.empty()) return {};
    EXPLORER_CHECK(check_complete());
    return file_under_flop(std::move(row));
  }

  std::vector<FlopRows> take() { return std::move(flops_); }

 private:
  std::string_view cell(std::size_t column) const {
    return column < record_->cells.size() ? std::string_view(record_->cells[column]) : "";
  }

  // Titles, repeated headers and summaries are no turns; other rows of numbers have a bad card.
  Result<void> pass_over(std::string_view label) {
    const auto first_value =
        layout_.find(ColumnRole::equity).value_or(layout_.find(ColumnRole::ev).value_or(0));
    const bool has_values = looks_like_number(cell(first_value));
    if (!has_values && std::ranges::count_if(record_->cells, looks_like_number) < 2) return {};
    if (!has_values && label == layout_.columns[*layout_.find(ColumnRole::card)].header) return {};
    if (!is_summary_label(label)) {
      return fail(Message("bad-card", "%1 is not a card. Write a rank and a suit, like As or Td.")
                      .with(quote(label)));
    }
    if (!layout_.find(ColumnRole::flop) && notes_.size() < kTurnCount) {
      notes_.push_back(at_line(
          record_->line,
          Message("summary-row", "The row has no turn card, and was passed over as a summary.")));
    }
    return {};
  }

  Result<std::optional<double>> number(std::optional<std::size_t> column) const {
    if (!column || is_blank_cell(cell(*column))) return std::nullopt;
    constexpr double kLargest = 1e12;
    const auto value = read_number_cell(cell(*column), layout_.decimal_mark);
    if (value && std::abs(*value) <= kLargest) return value;
    if (layout_.columns[*column].role == ColumnRole::eqr) return std::nullopt;
    return fail(
        Message("bad-cell",
                "%1 in column %2 is not a number that can be read with the decimal mark %3.")
            .with(quote(cell(*column)), *column + 1, quote({&layout_.decimal_mark, 1})));
  }

  Result<void> check_complete() const {
    for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
      const ColumnRole role = layout_.columns[column].role;
      if (role == ColumnRole::ignore || role == ColumnRole::eqr || !is_blank_cell(cell(column)))
        continue;
      return fail(Message("missing-cell", "Column %1 has no value, though others in the row do.")
                      .with(column + 1));
    }
    return {};
  }

  Result<void> file_under_flop(ReportRow row) {
    std::optional<Flop> flop;
    if (const auto column = layout_.find(ColumnRole::flop)) {
      EXPLORER_TRY(flop, parse_flop(cell(*column)));
    }
    const auto [place, is_new] = places_.try_emplace(flop, flops_.size());
    if (is_new) flops_.push_back({flop});
    std::vector<ReportRow>& rows = flops_[place->second].rows;
    if (const auto earlier = std::ranges::find(rows, row.card, &ReportRow::card);
        earlier != rows.end()) {
      return fail(Message("repeated-turn", "The card %1 was already on line %2.")
                      .with(to_string(row.card), earlier->line));
    }
    rows.push_back(std::move(row));
    return {};
  }

  const ReportLayout& layout_;
  std::vector<Message>& notes_;
  std::vector<std::size_t> frequency_columns_;
  const CsvRecord* record_ = nullptr;
  std::map<std::optional<Flop>, std::size_t> places_;
  std::vector<FlopRows> flops_;
};

Result<void> check_roles(const ReportLayout& layout) {
  using enum ColumnRole;
  for (const ColumnRole role : {flop, card, equity, ev, eqr, check}) {
    if (layout.all(role).size() > 1) {
      return fail("columns", Message("repeated-role",
                                     "More than one column is read as %1. Correct the columns.")
                                 .with(quote(to_string(role))));
    }
  }
  if (!layout.find(card) || (!layout.find(equity) && !layout.find(ev))) {
    return fail("columns", Message("missing-role",
                                   "A report needs a column of turn cards, and one of equity or "
                                   "EV. Correct the columns."));
  }
  return {};
}

}  // namespace

Result<std::vector<FlopRows>> read_rows(std::string_view text, const ReportLayout& layout,
                                        std::vector<Message>& notes) {
  EXPLORER_CHECK(check_roles(layout));
  RowReader rows(layout, notes);
  CsvReader reader(text, layout.delimiter);
  while (const auto record = reader.next()) {
    if (record->line < layout.first_row_line) continue;
    if (const auto added = rows.add(*record); !added)
      return fail(at_line(record->line, added.error().cause));
  }
  auto flops = rows.take();
  if (flops.empty()) return fail(Message("no-values", "No turn card in the report has values."));
  return flops;
}

}  // namespace explorer::holdem
