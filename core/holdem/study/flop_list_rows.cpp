#include "core/holdem/study/flop_list_rows.hpp"

#include <algorithm>

#include "core/common/csv.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

// In the order in which they are tried, since a cell may hold the later ones.
constexpr std::string_view kListDelimiters = "\t;|,: ";
constexpr std::string_view kListCellEnds = "\t;|,";
constexpr std::string_view kListWordEnds = "\t;|,: \"";
constexpr std::size_t kLongestFlopCell = 40;

bool is_flop_cell(std::string_view cell) {
  return cell.size() <= kLongestFlopCell && parse_flop(cell);
}

// A "#" starts a comment, unless it starts a spreadsheet's error or heads its row numbers.
std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; (at = line.find('#', at)) != line.npos;) {
    const std::size_t end = std::min(line.find_first_of(kListWordEnds, at), line.size());
    const std::string_view word = line.substr(at, end - at);
    const bool ends_cell = end == line.size() || line[end] != ' ';
    const bool is_rule = at == 0 && word.find_first_not_of('#') == word.npos;
    const bool is_cell =
        word == "#" ? end < line.size() && ends_cell : ends_cell && !is_rule && is_error_cell(word);
    if (!is_cell) return line.substr(0, at);
    at = end;
  }
  return line;
}

// "AsKd2c:2.5, Qh7h3d"; nothing if the line is anything else.
std::vector<FlopListRow> read_flop_run(std::string_view line, int number) {
  std::vector<FlopListRow> rows;
  for (const std::string_view word : split(line, " \t,;\"")) {
    const bool after_comma = !rows.empty() && line[word.data() - line.data() - 1] == ',';
    if (after_comma && rows.back().own_weight && std::ranges::all_of(word, is_digit)) {
      rows.back().own_weight->append(",").append(word);
      continue;
    }
    const std::size_t colon = word.find(':');
    const auto flop = parse_flop(word.substr(0, colon));
    if (!flop) return {};
    rows.push_back({number, *flop});
    if (colon != word.npos) rows.back().own_weight = word.substr(colon + 1);
  }
  if (rows.size() == 1 && !rows[0].own_weight) rows.clear();
  return rows;
}

struct CutListRow {
  FlopListRow row;
  bool has_card_columns = false;
};

std::optional<CutListRow> cut_list_row(std::string_view line, int number, char delimiter) {
  std::vector<std::string> cells = cells_of_line(line, delimiter);
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    const bool has_card_columns =
        cells.end() - cell >= 3 && std::all_of(cell, cell + 3, is_card_cell);
    const std::string text = has_card_columns ? cell[0] + cell[1] + cell[2] : *cell;
    if (is_flop_cell(text)) {
      const std::size_t column = cell - cells.begin();
      cell->clear();
      if (has_card_columns) cells.erase(cell + 1, cell + 3);
      return CutListRow{{number, *parse_flop(text), {}, std::move(cells), column, delimiter},
                        has_card_columns};
    }
    // Words before a flop make a sentence, not a row.
    if (has_text(": ", {&delimiter, 1}) && !looks_like_number(*cell)) break;
  }
  return std::nullopt;
}

std::optional<CutListRow> read_list_row(std::string_view line, int number) {
  const std::string_view bare = line.substr(0, line.find_last_not_of("\t;|, ") + 1);
  const auto cut_at = [&](char delimiter) {
    auto cut = cut_list_row(bare, number, delimiter);
    if (cut) cut->row.ends_in_separator = line.find_first_of("\t;|,\"", bare.size()) != line.npos;
    return cut;
  };
  for (const char delimiter : kListDelimiters) {
    if (bare.find(delimiter) == bare.npos) continue;
    if (auto cut = cut_at(delimiter)) return cut;
  }
  return cut_at('\0');
}

std::optional<std::string_view> find_mistyped_flop(std::string_view line) {
  for (const std::string_view cell : split(line, "\t;|,:\"")) {
    const std::string_view word = cell.substr(0, cell.find(' '));
    if (is_error_cell(cell) || resembles_flop(cell)) return cell;
    if (resembles_flop(word)) return word;
    // Spaced cards with a weight after them.
    if (const auto cards = trim(cell.substr(0, cell.rfind(' '))); resembles_flop(cards))
      return cards;
  }
  return std::nullopt;
}

bool names_flops(std::string_view line) {
  return has_word(line, {"flop", "flops", "board", "boards", "card"}) ||
         has_text(line, "フロップ") || has_text(line, "ボード");
}

bool names_weights(std::string_view line) {
  return std::ranges::any_of(split(line, kListWordEnds), weight_rank);
}

bool has_list_cells(std::string_view line) { return split(line, kListCellEnds).size() > 1; }

std::vector<std::string> cut_list_header(std::string_view line, const CutListRow& below) {
  const std::size_t at = line.find_first_of(kListCellEnds);
  const bool is_cut_alike = line.find(below.row.delimiter) != line.npos || at == line.npos;
  std::vector<std::string> header =
      cells_of_line(line, is_cut_alike ? below.row.delimiter : line[at]);
  const auto flop = static_cast<std::ptrdiff_t>(below.row.flop_column);
  if (below.has_card_columns && std::ssize(header) >= flop + 3 && below.row.delimiter != ' ')
    header.erase(header.begin() + flop + 1, header.begin() + flop + 3);
  return header;
}

class FlopTableFinder {
 public:
  explicit FlopTableFinder(ReaderNotes& notes) : notes_(notes) {}

  Result<void> read(std::string_view whole_line, int number) {
    const std::string_view line = without_comment(whole_line);
    if (trim(line).empty()) read_comment(trim(whole_line), number);
    if (line.find_first_not_of(kListWordEnds) == line.npos) return {};
    std::vector<FlopListRow> rows = read_flop_run(line, number);
    const auto cut = rows.empty() ? read_list_row(line, number) : CutListRow{rows.front()};
    if (!cut) return pass_over(line, number);
    if (rowless_) return fail(*rowless_);
    if (tables_.empty() || !header_.empty())
      tables_.push_back({cut_list_header(std::exchange(header_, {}), *cut)});
    if (rows.empty()) rows.push_back(cut->row);
    std::ranges::move(rows, std::back_inserter(tables_.back().rows));
    return {};
  }

  std::vector<FlopListTable> finish() { return std::move(tables_); }

 private:
  // Scripts write their header as a comment, and a spreadsheet's first cell may start like one.
  void read_comment(std::string_view comment, int number) {
    if (!has_list_cells(comment)) return;
    const auto cells = split(comment.substr(1), kListCellEnds);
    const auto heads_flops = [](std::string_view cell) {
      return names_flops(cell) && !has_text(cell, " ");
    };
    if (tables_.empty() && std::ranges::any_of(cells, heads_flops)) {
      header_ = comment.substr(1);
    } else if (cells.size() > 1 && std::any_of(cells.begin() + 1, cells.end(), is_flop_cell)) {
      notes_.add(
          at_line(number, Message("comment-row", "%1 is read as a comment.").with(quote(comment))));
    }
  }

  Result<void> pass_over(std::string_view line, int number) {
    const auto words = split(line, kListWordEnds);
    const bool has_number = std::ranges::any_of(words, looks_like_number);
    if (!words.empty() && is_summary_label(words.front()) && !tables_.empty()) return {};
    const Message bad_row =
        Message("bad-flop-row", "%1 is not a flop and its weight.").with(quote(line));
    if (const auto cell = find_mistyped_flop(line)) {
      if (is_error_cell(*cell)) return fail(at_line(number, bad_row));
      if (const auto flop = parse_flop(*cell); !flop)
        return fail(at_line(number, flop.error().cause));
    }
    if (std::ranges::any_of(words, is_flop_cell) && (!tables_.empty() || is_flop_cell(words[0])))
      return fail(at_line(number, bad_row));
    const bool has_cells = has_list_cells(line);
    if (!has_number && is_header(line)) {
      header_ = line;
      rowless_.reset();
      return {};
    }
    // After the last flop it may be a total or a footer. Among them, it has lost its flop.
    const bool is_among_rows = !tables_.empty() || (has_cells && has_list_cells(header_));
    if (has_number && is_among_rows && (has_cells || looks_like_number(words[0]))) {
      rowless_ = at_line(
          number, Message("row-without-flop", "%1 has a number but no flop.").with(quote(line)));
    }
    notes_.add(at_line(
        number,
        Message("line-skipped", "%1 is no flop, and was passed over.").with(quote(trim(line)))));
    return {};
  }

  bool is_header(std::string_view line) const {
    // Under a full header, a row of units or a section's title is no other.
    if (names_flops(header_) && has_list_cells(header_))
      return names_flops(line) && (has_list_cells(line) || names_weights(line));
    if (names_weights(line)) return true;
    if (!tables_.empty()) return names_flops(line) && has_list_cells(line);
    return names_flops(line) || (has_list_cells(line) && !has_list_cells(header_));
  }

  ReaderNotes& notes_;
  std::vector<FlopListTable> tables_;
  std::string_view header_;  // That no row has followed yet.
  std::optional<Message> rowless_;
};

}  // namespace

bool resembles_flop(std::string_view text) {
  std::string word = lowercase(text);
  std::erase_if(word, [](char c) { return c == ' ' || c == '[' || c == ']'; });
  const auto is_rank = [](char c) { return has_text("23456789tjqka", {&c, 1}); };
  if (word.size() < 3 || word.size() > 10 || (!is_rank(word[0]) && word[0] != '1')) return false;
  if (word.size() <= 5 && std::all_of(word.begin(), word.begin() + 3, is_rank))
    return !looks_like_number(word);
  int cards = 0;
  for (std::size_t at = 0; at + 1 < word.size(); ++at) cards += is_card_cell(word.substr(at, 2));
  return cards >= 2;
}

int weight_rank(std::string_view header) {
  const auto has_any = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return has_text(header, part); });
  };
  if (has_word(header, {"cumulative", "cum", "running"}) || has_text(header, "累")) return 0;
  if (has_word(header, {"weight", "weights", "wt", "w", "gewicht", "poids", "peso"}) ||
      has_any({"重み", "重さ", "ウェイト", "ウエイト"}))
    return 3;
  if (has_word(header, {"count", "combos", "combinations", "multiplicity", "isomorphisms"}) ||
      has_any({"個数", "件数", "組合", "組み合"}))
    return 2;
  const bool is_share = has_word(header, {"percent", "percentage", "pct", "share", "probability",
                                          "prob", "frequency", "freq"}) ||
                        header == "%" || has_any({"割合", "頻度", "確率"});
  return is_share && !has_word(header, {"bet", "check", "cbet", "raise", "fold", "call"}) ? 1 : 0;
}

Result<std::vector<FlopListTable>> find_flop_tables(std::string_view text, ReaderNotes& notes) {
  FlopTableFinder finder(notes);
  for (int number = 1; !text.empty(); ++number) {
    EXPLORER_CHECK(finder.read(take_line(text), number));
  }
  return finder.finish();
}

}  // namespace explorer::holdem
