#include "core/holdem/reports/column_roles.hpp"

#include <cmath>

#include "core/common/names.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

constexpr Names<ColumnRole, 8> kRoleNames{
    {"ignore", "flop", "card", "equity", "ev", "eqr", "bet", "check"}};

bool names_check(std::string_view header) { return has_word(header, {"check", "チェック"}); }

// "Check/Call" is one button in some programs, so it shows no bet by itself.
bool names_answer_to_bet(std::string_view header) {
  return has_word(header, {"call", "calls", "fold", "folds", "コール", "フォールド"}) &&
         !names_check(header);
}

std::optional<ColumnRole> role_by_name(std::string_view header, Player player) {
  const std::string_view other_player = player == Player::oop ? "ip" : "oop";
  if (names_reach(header) || names_answer_to_bet(header) || has_word(header, {other_player}))
    return ColumnRole::ignore;
  if (has_word(header, {"eqr", "realization", "realisation"})) return ColumnRole::eqr;
  const bool is_move = names_bet(header) || names_check(header);
  if (is_move && has_word(header, {"ev"})) return ColumnRole::ignore;
  if (has_word(header, {"equity", "eq", "エクイティ", "勝率"})) return ColumnRole::equity;
  if (has_word(header, {"ev", "期待値"})) return ColumnRole::ev;
  if (is_move) return names_check(header) ? ColumnRole::check : ColumnRole::bet;
  return std::nullopt;
}

bool any_header_has(const ReportLayout& layout, std::string_view word) {
  return std::ranges::any_of(
      layout.columns, [&](const ReportColumn& column) { return has_word(column.header, {word}); });
}

ReportFormat format_of(const ReportLayout& layout) {
  if (any_header_has(layout, "oop") && any_header_has(layout, "ip")) return ReportFormat::pio;
  return any_header_has(layout, "combos") && any_header_has(layout, "eqr")
             ? ReportFormat::desktop_postflop
             : ReportFormat::gto_plus;
}

// Whether the first rows' frequencies come as near to a whole with this column as without it.
bool fits_among_frequencies(const ReportLayout& layout, std::size_t column) {
  constexpr double kRounding = 0.005;
  std::vector<std::size_t> moves = layout.all(ColumnRole::bet);
  moves.push_back(*layout.find(ColumnRole::check));
  const auto total = [&](std::size_t index) {
    double sum = 0;
    for (const auto& row : layout.rows) {
      sum += read_number_cell(cell_at(row, index)).value_or(CellNumber()).value;
    }
    return sum / static_cast<double>(layout.rows.size());
  };
  double sum = 0;
  for (const std::size_t move : moves) sum += total(move);
  const double whole = sum > 1.05 ? 100 : 1;
  const double own = total(column);
  if (own == 0) return column < moves.back();
  return std::abs(sum + own - whole) < std::abs(sum - whole) + kRounding * whole;
}

// "Pot" alone may be a bet, or the pot itself, which is the same on every turn.
bool holds_the_pot(const ReportLayout& layout, std::size_t column) {
  const std::string header = lowercase(layout.columns[column].header);
  if (header != "pot" && header != "turn pot" && header != "pot size" && header != "ポット")
    return false;
  const auto cell = [&](const auto& row) { return cell_at(row, column); };
  std::vector<std::string_view> amounts(layout.rows.size());
  std::ranges::transform(layout.rows, amounts.begin(), cell);
  std::erase_if(amounts, is_blank_cell);
  return amounts.size() > 1 && !layout.has_percent_signs(column) &&
         read_number_cell(amounts[0]).value_or(CellNumber()).value > 0 &&
         std::ranges::count(amounts, amounts[0]) == std::ssize(amounts);
}

// Unnamed columns after the card are equity, EV, the bets and the check, less what names have
// taken.
void fill_unnamed(ReportLayout& layout, const std::vector<std::size_t>& unnamed) {
  const bool check_is_named = layout.find(ColumnRole::check).has_value();
  std::vector<std::size_t> moves;
  for (const std::size_t index : unnamed) {
    ReportColumn& column = layout.columns[index];
    const bool is_sized = layout.header_size(index).kind == HeaderSize::Kind::percent;
    if (is_sized && std::ranges::any_of(column.header, is_digit)) {
      column.role = ColumnRole::bet;
    } else if (!is_sized && !layout.find(ColumnRole::equity)) {
      column.role = ColumnRole::equity;
    } else if (!is_sized && !layout.find(ColumnRole::ev)) {
      column.role = ColumnRole::ev;
    } else {
      moves.push_back(index);
    }
  }
  const auto is_unsized = [&](std::size_t index) {
    return layout.header_size(index).kind == HeaderSize::Kind::absent;
  };
  const auto named_bets = layout.all(ColumnRole::bet);
  const bool has_sizes =
      !std::ranges::all_of(named_bets, is_unsized) || !std::ranges::all_of(moves, is_unsized);
  for (const std::size_t index : moves) {
    ColumnRole& role = layout.columns[index].role;
    if (check_is_named) {
      if (fits_among_frequencies(layout, index)) role = ColumnRole::bet;
    } else if (!layout.find(ColumnRole::check)) {
      const auto bet = layout.find(ColumnRole::bet);
      role = has_sizes && is_unsized(index) && bet && *bet < index ? ColumnRole::check
                                                                   : ColumnRole::bet;
    }
  }
}

}  // namespace

std::string to_string(ColumnRole role) { return kRoleNames[role]; }
std::string to_string(ReportFormat format) {
  return Names<ReportFormat, 3>{{"GTO+", "PioSOLVER", "desktop-postflop"}}[format];
}

Result<std::vector<ColumnRole>> parse_column_roles(std::string_view text) {
  std::vector<ColumnRole> roles;
  for (const std::string_view word : split(text, ", ")) {
    EXPLORER_TRY(roles.emplace_back(), kRoleNames.parse(word));
  }
  return roles;
}

bool is_known_header(std::string_view header) {
  return role_by_name(header, Player::oop).has_value();
}

bool names_bet(std::string_view header) {
  return has_word(header, {"bet", "raise", "overbet", "ベット", "レイズ"}) || names_all_in(header);
}

bool names_reach(std::string_view header) {
  return has_word(header, {"combos", "global", "weight", "コンボ"});
}

void assign_roles(ReportLayout& layout, std::size_t card_column, Player player) {
  layout.format = format_of(layout);
  std::vector<std::size_t> unnamed;
  // One damaged cell must not shift the columns, so any row may speak for its column.
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    ReportColumn& column = layout.columns[index];
    const auto holds = [&](bool (*test)(std::string_view)) { return layout.any_cell(index, test); };
    const bool holds_values = column.header.empty()
                                  ? holds([](std::string_view cell) { return !cell.empty(); })
                                  : holds(looks_like_number) || holds(is_error_cell);
    if (index == card_column) {
      column.role = ColumnRole::card;
    } else if (lowercase(column.header) == "flop" ||
               holds([](std::string_view cell) { return parse_flop(cell).has_value(); })) {
      column.role = ColumnRole::flop;
    } else if (const auto role = role_by_name(column.header, player)) {
      column.role = *role;
    } else if (index > card_column && holds_values) {
      unnamed.push_back(index);
    }
    if (holds_the_pot(layout, index)) layout.pot_column = index;
  }
  // Only a check's column can show that it is a bet after all.
  if (!layout.find(ColumnRole::check)) std::erase(unnamed, layout.pot_column);
  if (layout.format == ReportFormat::gto_plus) fill_unnamed(layout, unnamed);

  // Beside a call or a fold, whatever puts chips in is a raise.
  layout.faces_bet =
      std::ranges::any_of(layout.columns, names_answer_to_bet, &ReportColumn::header);
  for (ReportColumn& column : layout.columns) {
    if (layout.faces_bet && (column.role == ColumnRole::bet || column.role == ColumnRole::check))
      column.role = ColumnRole::ignore;
  }
}

}  // namespace explorer::holdem
