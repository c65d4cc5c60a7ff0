#pragma once

// Turn reports from other solvers: GTO+ pastes, PioSOLVER aggregation CSV and desktop-postflop CSV.
//
// The text is cut into parts (parts.hpp), since a file may join several reports. A part's first
// rows give its columns (layout.hpp), by which its rows are read (rows.hpp). Then the units and bet
// sizes are settled (sizes.hpp), and each flop becomes a table (tables.hpp).

#include <optional>
#include <string>
#include <vector>

#include "core/holdem/game/player.hpp"
#include "core/holdem/solver/spot.hpp"
#include "core/holdem/turn_table.hpp"

namespace explorer::holdem {

enum class ReportFormat : std::uint8_t { gto_plus, pio, desktop_postflop };

// How a column is read. A check's frequency only serves to test that the row adds up.
enum class ColumnRole : std::uint8_t { ignore, flop, card, equity, ev, eqr, bet, check };
inline constexpr std::array kColumnRoles = {ColumnRole::ignore, ColumnRole::flop, ColumnRole::card,
                                            ColumnRole::equity, ColumnRole::ev,   ColumnRole::eqr,
                                            ColumnRole::bet,    ColumnRole::check};

std::string to_string(ReportFormat format);
std::string to_string(ColumnRole role);
Result<std::vector<ColumnRole>> parse_column_roles(std::string_view text);  // "card,equity,ev,bet"

// What the report may not say. Whatever is assumed instead is listed in Report::notes.
struct ReportOptions {
  std::optional<Flop> flop;
  std::optional<double> pot;
  // In percent of the pot, in the order of the columns: for every bet, or for those whose headers
  // give no size.
  std::vector<double> bets;
  Player player = Player::oop;
  std::vector<ColumnRole> roles;  // One a column, in place of the detected ones.
  Spot own_line;                  // Gives the pot and the sizes that nothing else does.
};

struct ReportColumn {
  std::string header;
  ColumnRole role = ColumnRole::ignore;
  // For a bet. It may be sized in chips, and have no percent until the pot is known.
  bool header_has_size = false;
  std::optional<double> bet_percent;
};

// The first rows as they were cut into columns, for the user to confirm.
struct ReportPreview {
  ReportFormat format = ReportFormat::gto_plus;
  std::vector<ReportColumn> columns;
  std::vector<std::vector<std::string>> rows;
};

// The moves that lead to a report's node, such as "check bet 20 call", if its title gives them.
struct ReportMoves {
  std::string flop;
  std::string turn;

  bool operator==(const ReportMoves&) const = default;
};

// Whose bets a report holds, after these moves on the turn.
Player next_to_act(std::string_view turn_moves);

// What decides whether a flop's rows can be pooled with another's, beside its pot and bets.
struct FlopOrigin {
  ReportFormat format = ReportFormat::gto_plus;
  ReportMoves moves;
  // The pot before the flop bet, where the turn's was assumed from it and varies with the flop.
  std::optional<double> pot_before_flop;
};

struct Report {
  ReportPreview preview;            // Of the first flop's part.
  std::vector<TurnTable> flops;     // In the file's order.
  std::vector<FlopOrigin> origins;  // One for each of those.
  std::vector<Message> notes;
};

inline constexpr std::size_t kMostReportBytes = 128'000'000;
inline constexpr int kMostReportColumns = 64;

// Both take UTF-8. The first works on many reports that the second refuses, so that their columns
// can be corrected.
Result<ReportPreview> preview_report(std::string_view text, const ReportOptions& options = {});
Result<Report> read_report(std::string_view text, const ReportOptions& options = {});

}  // namespace explorer::holdem
