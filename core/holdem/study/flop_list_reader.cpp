// The second step in reading a list of flops: which column holds the weights, and what they are.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/study/flop_list.hpp"
#include "core/holdem/study/flop_list_rows.hpp"

namespace explorer::holdem {
namespace {

constexpr std::size_t kMostListColumns = 256;

// "2.5x" and "#REF!" count, so that they are refused and not passed over as remarks.
bool is_meant_as_number(std::string_view cell) {
  return !cell.empty() && (is_digit(cell[0]) || has_text("+-.=", cell.substr(0, 1)) ||
                           is_error_cell(cell) || is_blank_cell(cell) || lowercase(cell) == "inf");
}

bool names_other_figure(std::string_view header) {
  return header == "#" || has_text(header, "番号") || has_text(header, "エクイティ") ||
         has_word(header, {"id", "no", "nr", "index", "row", "rank", "equity", "eq", "ev", "eqr",
                           "bet", "cbet", "check", "cumulative", "pot", "stack"});
}

bool numbers_the_rows(const std::vector<FlopListRow>& rows, std::size_t column) {
  const auto first = read_decimal(cell_at(rows.front().cells, column));
  if (column >= rows.front().flop_column || (first != 0 && first != 1)) return false;
  double expected = *first;
  return std::ranges::all_of(rows, [&](const FlopListRow& row) {
    return read_decimal(cell_at(row.cells, column)) == expected++;
  });
}

Result<void> check_list_row(const FlopListRow& row, std::size_t named_columns) {
  if (row.cells.size() > kMostListColumns) {
    return fail(at_line(
        row.line,
        Message("list-too-wide", "A list may have up to %1 columns.").with(kMostListColumns)));
  }
  for (const std::string_view cell : row.cells) {
    // Under a header, a column may hold the same flop in other suits.
    const auto other = resembles_flop(cell) ? parse_flop(cell) : row.flop;
    if (named_columns == 0
            ? is_card_cell(cell) || resembles_flop(cell)
            : other && other != row.flop && suit_class(*other) != suit_class(row.flop)) {
      return fail(at_line(row.line, Message("cards-after-flop",
                                            "More cards follow the flop: %1. Give one flop a row.")
                                        .with(quote(cell))));
    }
  }
  if (named_columns > 0 && row.cells.size() > named_columns &&
      looks_like_number(row.cells[named_columns]) &&
      looks_like_number(row.cells[named_columns - 1])) {
    return fail(at_line(
        row.line, Message("list-extra-cell",
                          "The row has more cells than the header. If %1 is one number, write it "
                          "with a decimal point.")
                      .with(quote(row.cells[named_columns - 1] + "," + row.cells[named_columns]))));
  }
  return {};
}

struct WeightColumn {
  std::size_t index = 0;
  bool is_named = false;
};

std::optional<WeightColumn> find_named_weights(const FlopListTable& table, ReaderNotes& notes) {
  std::optional<WeightColumn> best;
  int best_rank = 0;
  for (std::size_t column = 0; column < std::min(table.header.size(), kMostListColumns); ++column) {
    const int rank = weight_rank(table.header[column]);
    const bool is_filled = std::ranges::any_of(
        table.rows, [&](const FlopListRow& row) { return !cell_at(row.cells, column).empty(); });
    if (rank > best_rank && !is_filled) {
      notes.add(Message("empty-weights", "Column %1 (%2) is empty.")
                    .with(column + 1, quote(table.header[column])));
    }
    if (rank <= best_rank || !is_filled) continue;
    best_rank = rank;
    best = {column, true};
  }
  return best;
}

// With no header to say so, the weights are the only numbers there are.
Result<std::optional<WeightColumn>> find_unnamed_weights(const FlopListTable& table,
                                                         ReaderNotes& notes) {
  std::size_t width = 0;
  for (const FlopListRow& row : table.rows) width = std::max(width, row.cells.size());
  std::optional<WeightColumn> found;
  for (std::size_t column = 0; column < width; ++column) {
    const auto cell = [&](const FlopListRow& row) { return cell_at(row.cells, column); };
    const std::string_view header = cell_at(table.header, column);
    const auto filled = std::ranges::find_if_not(table.rows, &std::string_view::empty, cell);
    const auto number = std::ranges::find_if(table.rows, is_meant_as_number, cell);
    if (filled == table.rows.end()) continue;
    const std::string label = quote(header.empty() ? cell(*filled) : header);
    if (number == table.rows.end() || names_other_figure(header) ||
        numbers_the_rows(table.rows, column)) {
      notes.add(Message("column-not-weights", "Column %1 (%2) is not read as weights.")
                    .with(column + 1, label));
    } else if (found) {
      return fail(at_line(
          number->line,
          Message("which-weights",
                  "Columns %1 and %2 both hold numbers. Head the weights' column \"weight\", and "
                  "write decimals with a point.")
              .with(found->index + 1, column + 1)));
    } else {
      found = {column};
      if (!header.empty() || column < filled->flop_column)
        notes.add(Message("column-as-weights", "Column %1 (%2) is read as the weights.")
                      .with(column + 1, label));
    }
  }
  return found;
}

// Gives each row that has a weight its text.
Result<void> settle_weight_cells(FlopListTable& table, ReaderNotes& notes) {
  auto column = find_named_weights(table, notes);
  const bool has_header = column || table.header.size() > 1;
  for (const FlopListRow& row : table.rows) {
    EXPLORER_CHECK(check_list_row(row, has_header ? table.header.size() : 0));
  }
  if (!column) {
    EXPLORER_TRY(column, find_unnamed_weights(table, notes));
  }
  if (!column) return {};
  for (FlopListRow& row : table.rows) {
    if (row.own_weight) continue;
    if (column->is_named || row.ends_in_separator || column->index < row.cells.size()) {
      row.own_weight = cell_at(row.cells, column->index);
    } else {
      notes.add(at_line(row.line, Message("weight-of-one", "%1 has no weight, and counts as 1.")
                                      .with(to_string(row.flop))));
    }
  }
  return {};
}

// The marks that are beyond doubt decimal ones.
std::string decimal_marks_in(const std::vector<FlopListRow>& rows) {
  std::string marks;
  for (const FlopListRow& row : rows) {
    const auto number = read_number_cell(row.own_weight.value_or(""));
    if (number && number->decimal_mark != '\0' && !number->may_be_thousands &&
        marks.find(number->decimal_mark) == marks.npos)
      marks += number->decimal_mark;
  }
  return marks;
}

Result<double> read_list_weight(const FlopListRow& row, std::string_view decimal_marks) {
  if (!row.own_weight) return 1;
  const std::string& cell = *row.own_weight;
  if (cell.empty()) {
    return fail(Message("no-weight", "The weight of %1 is empty. Fill it in, or delete the row.")
                    .with(to_string(row.flop)));
  }
  const auto number = read_number_cell(cell);
  if (!number) {
    return fail(Message("bad-flop-weight", "The weight of %1 is %2, which is not a number.")
                    .with(to_string(row.flop), quote(cell)));
  }
  const bool is_comma = number->decimal_mark == ',';
  // Spreadsheets that part cells with semicolons part thousands with points.
  if (number->may_be_thousands && (is_comma || row.delimiter == ';') && decimal_marks.size() != 1) {
    return fail(
        Message("doubtful-weight",
                "The weight %1 may have decimals or thousands. Write it as %2 or %3.")
            .with(quote(cell), fmt::format("{:.4f}", number->value), number->as_thousands()));
  }
  const bool is_thousands = number->may_be_thousands && decimal_marks == (is_comma ? "." : ",");
  return check_limits(is_thousands ? number->as_thousands() : number->value, kWeightLimits);
}

Result<void> check_percents_alike(const std::vector<FlopListRow>& rows) {
  const auto is_percent = [](const FlopListRow& row) {
    return row.own_weight.value_or("").ends_with('%');
  };
  const auto other = std::ranges::find_if_not(rows, is_percent);
  if (other == rows.end() || std::ranges::none_of(rows, is_percent)) return {};
  return fail(at_line(other->line, Message("weights-unlike",
                                           "Other weights have a percent sign, and that of %1 has "
                                           "none. Write them all alike.")
                                       .with(to_string(other->flop))));
}

Result<FlopListReading> read_folded_list(std::string_view text) {
  ReaderNotes notes;
  EXPLORER_TRY(std::vector<FlopListTable> tables, find_flop_tables(text, notes));
  std::vector<FlopListRow> rows;
  for (FlopListTable& table : tables) {
    EXPLORER_CHECK(settle_weight_cells(table, notes));
    std::ranges::move(table.rows, std::back_inserter(rows));
  }
  if (rows.empty()) return fail(Message("no-flops", "The list has no flops."));
  const std::string decimal_marks = decimal_marks_in(rows);
  FlopList flops;
  std::map<Flop, double> weights;
  for (const FlopListRow& row : rows) {
    const auto weight = read_list_weight(row, decimal_marks);
    if (!weight) return fail(at_line(row.line, weight.error().cause));
    const auto [earlier, is_new] = weights.emplace(row.flop, *weight);
    if (earlier->second != *weight) {
      return fail(at_line(row.line, Message("two-weights", "%1 is listed with weights %2 and %3.")
                                        .with(to_string(row.flop), earlier->second, *weight)));
    }
    if (is_new) flops.push_back({row.flop, *weight});
  }
  EXPLORER_CHECK(check_percents_alike(rows));
  if (flops.size() < rows.size()) {
    notes.add(Message("repeated-flops", "Flops given twice count once: %1.")
                  .with(rows.size() - flops.size()));
  }
  return FlopListReading{std::move(flops), notes.all()};
}

}  // namespace

Result<FlopListReading> read_flop_list(std::string_view text) {
  EXPLORER_CHECK(check_size(text.size(), kMostFlopListBytes));
  return in_field("flops", read_folded_list(fold_width(text)));
}

}  // namespace explorer::holdem
