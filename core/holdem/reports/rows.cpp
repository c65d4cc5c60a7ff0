#include "core/holdem/reports/rows.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/column_roles.hpp"

namespace explorer::holdem {
namespace {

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
                                   "EV. Correct the columns, or the player."));
  }
  return {};
}

}  // namespace

RowReader::RowReader(const ReportLayout& layout, ReaderNotes& notes)
    : layout_(layout), notes_(notes), frequency_columns_(layout.all(ColumnRole::bet)) {
  if (const auto check = layout.find(ColumnRole::check)) frequency_columns_.push_back(*check);
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (!reach_column_ && names_reach(layout.columns[column].header)) reach_column_ = column;
    in_percent_.push_back(layout.has_percent_signs(column));
  }
}

Result<void> RowReader::read(const ReportPart& part, int first_row_line) {
  EXPLORER_CHECK(check_roles(layout_));
  CsvReader reader(part.text, part.delimiter, part.first_line);
  while (auto record = reader.next()) {
    if (record->line < first_row_line) continue;
    record_ = std::move(*record);
    if (const auto added = add_record(); !added)
      return fail(at_line(record_.line, added.error().cause));
  }
  return {};
}

Result<std::vector<FlopRows>> RowReader::finish(std::optional<double> pot) {
  if (flops_.empty()) return fail(Message("no-values", "No turn card in the report has values."));
  EXPLORER_CHECK(settle_doubtful_evs(pot));
  return std::move(flops_);
}

Result<void> RowReader::add_record() {
  const std::string_view label = cell(*layout_.find(ColumnRole::card));
  const auto card = read_card_cell(label);
  if (!card) return pass_over(label);
  if (looks_like_number(cell(layout_.columns.size()))) {
    return fail(Message("long-row", "The row has %1 cells, but the report has %2 columns.")
                    .with(record_.cells.size(), layout_.columns.size()));
  }
  ReportRow row{record_.line, *card};
  EXPLORER_TRY(row.equity, number(layout_.find(ColumnRole::equity)));
  EXPLORER_TRY(row.ev, number(layout_.find(ColumnRole::ev)));
  for (const std::size_t column : frequency_columns_) {
    EXPLORER_TRY(const auto frequency, number(column));
    if (frequency) row.frequencies.push_back(*frequency);
  }
  if (is_unreached(row)) return {};
  EXPLORER_CHECK(check_complete());
  return file_under_flop(std::move(row));
}

std::string_view RowReader::cell(std::size_t column) const {
  return cell_at(record_.cells, column);
}

// Units and summaries are no turns; other rows of numbers have a bad card.
Result<void> RowReader::pass_over(std::string_view label) {
  const auto first_value =
      layout_.find(ColumnRole::equity).value_or(layout_.find(ColumnRole::ev).value_or(0));
  const bool has_values = looks_like_number(cell(first_value));
  if (!has_values && std::ranges::count_if(record_.cells, looks_like_number) < 2) return {};
  if (!has_values && label == layout_.columns[*layout_.find(ColumnRole::card)].header) return {};
  if (is_error_cell(label) || (!is_blank_cell(label) && !is_summary_label(label))) {
    return fail(Message("bad-card", "%1 is not a card. Write a rank and a suit, like As or Td.")
                    .with(quote(label)));
  }
  if (!layout_.find(ColumnRole::flop)) {
    notes_.add(at_line(
        record_.line,
        Message("summary-row", "The row has no turn card, and was passed over as a summary.")));
  }
  return {};
}

Result<std::optional<double>> RowReader::number(std::optional<std::size_t> column) const {
  if (!column) return std::nullopt;
  // "#N/A" may mark an unreached turn, but EQR is read only in rows that were reached.
  const bool is_eqr = layout_.columns[*column].role == ColumnRole::eqr;
  if (is_blank_cell(cell(*column)) && (!is_eqr || !is_error_cell(cell(*column))))
    return std::nullopt;
  constexpr double kLargest = 1e12;
  const std::string_view text = cell(*column);
  const auto number = read_number_cell(text);
  if (!number || std::abs(number->value) > kLargest) {
    return fail(
        Message("bad-cell", "%1 in column %2 is not a number.").with(quote(text), *column + 1));
  }
  if (in_percent_[*column] && !text.ends_with('%') && number->value > 0 && number->value <= 1) {
    return fail(Message("fraction-among-percents",
                        "%1 in column %2 may be a percent or a fraction, since other cells there "
                        "have a percent sign. Write them all alike.")
                    .with(quote(text), *column + 1));
  }
  return number->value;
}

Result<std::optional<double>> RowReader::stated_pot() const {
  const auto column = layout_.pot_column;
  if (!column || layout_.columns[*column].role != ColumnRole::ignore) return std::nullopt;
  EXPLORER_TRY(const auto pot, number(column));
  if (!pot) return std::nullopt;
  const CellNumber amount = *read_number_cell(cell(*column));
  const bool has_thousands = amount.may_be_thousands && amount.decimal_mark != layout_.decimal_mark;
  return check_limits(has_thousands ? amount.as_thousands() : *pot, kChipLimits);
}

// Solvers fill such a row with dashes, or with zeros. A true equity of 0 still has moves.
bool RowReader::is_unreached(const ReportRow& row) const {
  if (!row.equity && !row.ev) return true;
  const auto reach = reach_column_ ? read_number_cell(cell(*reach_column_)) : std::nullopt;
  const bool has_no_reach = reach && reach->value == 0;
  const bool has_no_moves = std::ranges::count(row.frequencies, 0.0) == std::ssize(row.frequencies);
  if (row.equity.value_or(0) == 0 && row.ev.value_or(0) == 0)
    return has_no_reach || (has_no_moves && layout_.find(ColumnRole::check));
  return has_no_reach && (!check_complete() || (has_no_moves && layout_.find(ColumnRole::check)));
}

Result<void> RowReader::check_complete() const {
  for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
    const ColumnRole role = layout_.columns[column].role;
    if (role == ColumnRole::ignore || role == ColumnRole::eqr || !is_blank_cell(cell(column)))
      continue;
    return fail(Message("missing-cell", "Column %1 has no value, though others in the row do.")
                    .with(column + 1));
  }
  return {};
}

Result<void> RowReader::file_under_flop(ReportRow row) {
  std::optional<Flop> flop;
  if (const auto column = layout_.find(ColumnRole::flop)) {
    EXPLORER_TRY(flop, parse_flop(cell(*column)));
  }
  const auto [place, is_new] = places_.try_emplace(flop, flops_.size());
  if (is_new) flops_.push_back({flop});
  FlopRows& same_flop = flops_[place->second];
  if (const auto earlier = std::ranges::find(same_flop.rows, row.card, &ReportRow::card);
      earlier != same_flop.rows.end()) {
    return fail(Message("repeated-turn", "The card %1 was already on line %2.")
                    .with(to_string(row.card), earlier->line));
  }
  // With no equity, EQR is infinite.
  const auto eqr = number(layout_.find(ColumnRole::eqr));
  row.eqr = eqr.value_or(std::nullopt);
  if (!eqr && !same_flop.unread_eqr) same_flop.unread_eqr = at_line(row.line, eqr.error().cause);
  if (!same_flop.pot) {
    EXPLORER_TRY(same_flop.pot, stated_pot());
  }
  if (row.ev) {
    const std::string_view text = cell(*layout_.find(ColumnRole::ev));
    const CellNumber ev = *read_number_cell(text);
    if (ev.may_be_thousands && ev.decimal_mark != layout_.ev_decimal_mark) {
      doubtful_evs_.push_back({place->second, same_flop.rows.size(), std::string(text)});
    } else if (ev.value != 0) {
      sure_evs_.push_back(std::abs(ev.value));
    }
  }
  same_flop.rows.push_back(std::move(row));
  return {};
}

// The two readings are a thousand times apart, so the other EVs or the pot tell them apart.
Result<void> RowReader::settle_doubtful_evs(std::optional<double> pot) {
  if (doubtful_evs_.empty()) return {};
  std::ranges::sort(sure_evs_);
  const std::optional<double> usual = !sure_evs_.empty() ? sure_evs_[sure_evs_.size() / 2]
                                      : pot              ? std::optional(*pot / 2)
                                                         : std::nullopt;
  for (const auto& [flop, index, text] : doubtful_evs_) {
    ReportRow& row = flops_[flop].rows[index];
    const CellNumber ev = *read_number_cell(text);
    if (!usual) {
      return fail("pot",
                  at_line(row.line, Message("ambiguous-ev",
                                            "The EV %1 may be %2 or %3, since the other "
                                            "columns have another decimal mark. Give the pot "
                                            "to settle it.")
                                        .with(quote(text), ev.value, ev.as_thousands())));
    }
    if (ev.value * ev.as_thousands() < *usual * *usual) row.ev = ev.as_thousands();
  }
  return {};
}

}  // namespace explorer::holdem
