#include "core/holdem/reports/column_roles.hpp"

#include "core/common/names.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

constexpr Names<Player, 2> kPlayerNames{{"oop", "ip"}};
constexpr Names<ColumnRole, 8> kRoleNames{
    {"ignore", "flop", "card", "equity", "ev", "eqr", "bet", "check"}};

bool has_word(std::string_view header, std::initializer_list<std::string_view> words) {
  const std::string lower = lowercase(header);
  return std::ranges::any_of(split(lower, " \r\n_%()[]:-.,0123456789"), [&](std::string_view word) {
    return std::ranges::count(words, word) > 0;
  });
}

std::optional<ColumnRole> role_by_name(std::string_view header, Player player) {
  if (has_word(header, {"eqr", "realization", "realisation"}))
    return has_word(header, {player == Player::oop ? "ip" : "oop"}) ? ColumnRole::ignore
                                                                    : ColumnRole::eqr;
  if (has_word(header, {"combos", "global", "weight", "call", "fold", "raise", "コンボ",
                        player == Player::oop ? "ip" : "oop"}))
    return ColumnRole::ignore;
  if (has_word(header, {"bet", "allin", "all", "check"}) && has_word(header, {"ev"}))
    return ColumnRole::ignore;
  if (has_word(header, {"equity", "eq", "エクイティ", "勝率"})) return ColumnRole::equity;
  if (has_word(header, {"ev", "期待値"})) return ColumnRole::ev;
  if (has_word(header, {"check", "チェック"})) return ColumnRole::check;
  if (has_word(header, {"bet", "allin", "all", "ベット"})) return ColumnRole::bet;
  return std::nullopt;
}

ReportFormat format_of(const ReportLayout& layout) {
  const auto any_header = [&](std::string_view word) {
    return std::ranges::any_of(layout.columns, [&](const ReportColumn& column) {
      return has_word(column.header, {word});
    });
  };
  if (any_header("oop") && any_header("ip")) return ReportFormat::pio;
  return any_header("combos") && any_header("eqr") ? ReportFormat::desktop_postflop
                                                   : ReportFormat::gto_plus;
}

// Unnamed columns after the card are equity, EV and then the bets, unless named ones took those.
void fill_unnamed(ReportLayout& layout, const std::vector<std::size_t>& unnamed) {
  const bool sizes_in_headers = std::ranges::any_of(layout.columns, [](const ReportColumn& column) {
    return std::ranges::any_of(column.header, is_digit);
  });
  for (const std::size_t index : unnamed) {
    ReportColumn& column = layout.columns[index];
    if (!layout.find(ColumnRole::equity)) {
      column.role = ColumnRole::equity;
    } else if (!layout.find(ColumnRole::ev)) {
      column.role = ColumnRole::ev;
    } else if (!sizes_in_headers || header_size(layout, index)) {
      column.role = layout.find(ColumnRole::check) ? ColumnRole::ignore : ColumnRole::bet;
    } else if (!layout.find(ColumnRole::check)) {
      column.role = layout.find(ColumnRole::bet) ? ColumnRole::check : ColumnRole::bet;
    }
  }
}

}  // namespace

std::string to_string(Player player) { return kPlayerNames[player]; }
std::string to_string(ColumnRole role) { return kRoleNames[role]; }
std::string to_string(ReportFormat format) {
  return Names<ReportFormat, 3>{{"GTO+", "PioSOLVER", "desktop-postflop"}}[format];
}

Result<Player> parse_player(std::string_view text) { return kPlayerNames.parse(text); }

Result<std::vector<ColumnRole>> parse_column_roles(std::string_view text) {
  std::vector<ColumnRole> roles;
  for (const std::string_view word : split(text, ", ")) {
    EXPLORER_TRY(roles.emplace_back(), kRoleNames.parse(word));
  }
  return roles;
}

void assign_roles(ReportLayout& layout, std::size_t card_column, Player player) {
  layout.format = format_of(layout);
  std::vector<std::size_t> unnamed;
  for (std::size_t index = 0; index < layout.columns.size(); ++index) {
    ReportColumn& column = layout.columns[index];
    // One damaged cell must not shift the columns, so any row may speak for its column.
    const auto any_cell = [&](auto test) {
      return std::ranges::any_of(
          layout.rows, [&](const auto& row) { return index < row.size() && test(row[index]); });
    };
    if (index == card_column) {
      column.role = ColumnRole::card;
    } else if (lowercase(column.header) == "flop" ||
               any_cell([](const std::string& cell) { return parse_flop(cell).has_value(); })) {
      column.role = ColumnRole::flop;
    } else if (const auto role = role_by_name(
                   column.header, layout.format == ReportFormat::pio ? player : Player::oop)) {
      column.role = *role;
    } else if (index > card_column &&
               any_cell([](const std::string& cell) { return !cell.empty(); })) {
      unnamed.push_back(index);
    }
  }
  if (layout.format == ReportFormat::gto_plus) fill_unnamed(layout, unnamed);
}

std::optional<HeaderSize> header_size(const ReportLayout& layout, std::size_t column) {
  const std::string& header = layout.columns[column].header;
  const std::size_t first = header.find_first_of("0123456789");
  if (first == std::string::npos) return std::nullopt;
  const std::size_t end = std::min(header.find_first_not_of("0123456789.,", first), header.size());
  const std::string number = header.substr(first, end - first);
  // A header is text, so a spreadsheet that rewrites the numbers leaves its decimal mark alone.
  auto amount = read_number_cell(number, layout.decimal_mark);
  if (!amount) amount = read_number_cell(number, layout.decimal_mark == '.' ? ',' : '.');
  if (!amount || *amount <= 0) return std::nullopt;
  // In desktop-postflop's "Bet 20 %" the sign is the frequency's.
  return HeaderSize{*amount, layout.format == ReportFormat::gto_plus &&
                                 trim(std::string_view(header).substr(end)).starts_with('%')};
}

}  // namespace explorer::holdem
