#pragma once

// Turn reports from other solvers: GTO+ pastes, PioSOLVER aggregation CSV and desktop-postflop CSV.

#include <optional>
#include <string>
#include <vector>

#include "core/holdem/turn_table.hpp"

namespace explorer::holdem {

enum class Player : std::uint8_t { oop, ip };

enum class ReportFormat : std::uint8_t { gto_plus, pio, desktop_postflop };

// How a column is read. A check's frequency only serves to test that the row adds up.
enum class ColumnRole : std::uint8_t { ignore, flop, card, equity, ev, eqr, bet, check };

std::string to_string(Player player);
std::string to_string(ReportFormat format);
std::string to_string(ColumnRole role);
Result<Player> parse_player(std::string_view text);
Result<std::vector<ColumnRole>> parse_column_roles(std::string_view text);  // "card,equity,ev,bet"

// What the report may not say. Whatever is assumed instead is listed in Report::notes.
struct ReportOptions {
  std::optional<Flop> flop;
  std::optional<double> pot;
  std::vector<double> bets;  // In percent of the pot, in the order of the columns.
  Player player = Player::oop;
  std::vector<ColumnRole> roles;  // One a column, in place of the detected ones.
  bool wheel = true;              // For the default line's pot.
};

struct ReportColumn {
  std::string header;
  ColumnRole role = ColumnRole::ignore;
};

// The first rows as they were cut into columns, for the user to confirm.
struct ReportPreview {
  ReportFormat format = ReportFormat::gto_plus;
  std::vector<ReportColumn> columns;
  std::vector<std::vector<std::string>> rows;
};

struct Report {
  ReportPreview preview;
  std::vector<TurnTable> flops;  // In the file's order.
  std::vector<Message> notes;
  std::string turn_moves;  // Made on the turn before the report's node, if it says so.
};

inline constexpr std::size_t kMostReportBytes = 128'000'000;
inline constexpr int kMostReportColumns = 64;

// This works on many reports that read_report refuses, so that their columns can be corrected.
Result<ReportPreview> preview_report(std::string_view bytes, const ReportOptions& options = {});

Result<Report> read_report(std::string_view bytes, const ReportOptions& options = {});

}  // namespace explorer::holdem
