#include "core/holdem/solver/solve_header.hpp"

#include <nlohmann/json.hpp>

#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/game/locks_file.hpp"

namespace explorer::holdem {
namespace {

constexpr auto kSolveFormat = "strategy-explorer-solve";
constexpr int kSolveVersion = 1;

// Calls `visit(key, member)` for each member that JSON holds as it is. Numbers keep every bit, or
// the tree that is built from them could differ.
template <typename Header, typename Visitor>
void visit_plain_members(Header& header, Visitor visit) {
  auto& [spot, progress, precision] = header;
  visit("pot", spot.pot);
  visit("stack", spot.stack);
  visit("oop_flop_bets", spot.sizing.oop_flop);
  visit("ip_flop_bets", spot.sizing.ip_flop);
  visit("oop_turn_bets", spot.sizing.oop_turn);
  visit("ip_turn_bets", spot.sizing.ip_turn);
  visit("oop_river_bets", spot.sizing.oop_river);
  visit("ip_river_bets", spot.sizing.ip_river);
  visit("raise_multiples", spot.sizing.raises.multiples);
  visit("raise_all_in", spot.sizing.raises.all_in);
  visit("wheel", spot.wheel);
  visit("free_flop", spot.free_flop);
  visit("rake", spot.rake.percent);
  visit("accuracy", progress.options.accuracy);
  visit("max_iterations", progress.options.most_iterations);
  visit("iterations", progress.iterations);
  visit("next_check", progress.next_check);
  visit("exploitability_percent", progress.accuracy.exploitability_percent);
}

Result<void> read_members(const nlohmann::json& json, SolveHeader& header) {
  auto& [spot, progress, precision] = header;
  const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
  visit_plain_members(header, [&](const char* key, auto& member) { json.at(key).get_to(member); });
  EXPLORER_TRY(spot.board, parse_board(text("board")));
  EXPLORER_TRY(spot.oop, parse_range(text("oop")));
  EXPLORER_TRY(spot.ip, parse_range(text("ip")));
  EXPLORER_TRY(spot.flop_line, parse_actions(text("flop_line")));
  EXPLORER_TRY(spot.locks, parse_locks(json.at("locks").dump()));
  if (json.contains("flop_bet")) spot.flop_bet_percent = json.at("flop_bet").get<double>();
  if (json.contains("rake_cap")) spot.rake.cap = json.at("rake_cap").get<double>();
  precision = json.at("river_regret_bits") == 16 ? Precision::half : Precision::full;
  const auto bounds = json.value("oop_value_bounds", std::array{-HUGE_VAL, HUGE_VAL});
  progress.accuracy = {progress.iterations, progress.accuracy.exploitability_percent, bounds[0],
                       bounds[1]};
  return without_value(check_limits(progress.iterations, {0, 1e9}));
}

}  // namespace

std::string to_json_line(const SolveHeader& header) {
  const auto& [spot, progress, precision] = header;
  nlohmann::ordered_json json{{"format", kSolveFormat},
                              {"version", kSolveVersion},
                              {"board", to_string(spot.board, "")},
                              {"oop", to_string(spot.oop)},
                              {"ip", to_string(spot.ip)},
                              {"flop_line", to_string(spot.flop_line)},
                              {"locks", nlohmann::ordered_json::parse(locks_to_json(spot.locks))},
                              {"river_regret_bits", 8 * bytes_per_regret(precision)}};
  visit_plain_members(header, [&](const char* key, const auto& member) { json[key] = member; });
  if (spot.flop_bet_percent) json["flop_bet"] = *spot.flop_bet_percent;
  if (spot.rake.cap) json["rake_cap"] = *spot.rake.cap;
  if (progress.accuracy.has_bounds())
    json["oop_value_bounds"] = {progress.accuracy.oop_value_low, progress.accuracy.oop_value_high};
  return json.dump() + '\n';
}

Result<SolveHeader> parse_solve_header(std::string_view line) {
  EXPLORER_TRY(const nlohmann::json json, parse_document(line, kSolveFormat, kSolveVersion));
  SolveHeader header;
  try {
    EXPLORER_CHECK(read_members(json, header));
  } catch (const nlohmann::json::exception&) {
    return fail(Message("bad-solve-header", "a setting is missing, or is of the wrong kind."));
  }
  return header;
}

}  // namespace explorer::holdem
