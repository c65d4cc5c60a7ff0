#include "app/cli/position_options.hpp"

#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/player.hpp"
#include "core/holdem/kinds/hand_kinds.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Table actions_table(const Position& position) {
  Table table{position.kind == Position::Kind::ip_acts    ? "IP acts"
              : position.kind == Position::Kind::oop_acts ? "OOP acts"
                                                          : "Nobody acts here",
              {{"move"}, {"action"}, {"amount", 2}, {"frequency", 4}, {"step"}}};
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    table.rows.push_back({{"move", move},
                          {"action", to_string(position.moves[move].kind)},
                          {"amount", position.moves[move].amount},
                          {"frequency", position.frequencies[move]},
                          {"step", to_string(position.actions[move])}});
  }
  return table;
}

Table hands_table(std::string title, const std::vector<HandPlay>& hands, bool acts) {
  Table table{std::move(title), {{"hand"}, {"reach", 4}, {"equity", 4}, {"ev", 3}}};
  if (acts)
    table.columns.insert(table.columns.end(), {{"strategy", 3}, {"move_evs", 3}, {"locked"}});
  for (const HandPlay& play : hands) {
    Json& row = table.rows.emplace_back(Json{{"hand", to_string(play.combo)},
                                             {"reach", play.reach},
                                             {"equity", play.equity},
                                             {"ev", play.ev}});
    if (acts)
      row.update(
          {{"strategy", play.strategy}, {"move_evs", play.move_evs}, {"locked", play.is_locked}});
  }
  return table;
}

Table kinds_table(const Position& position) {
  Table table{"By kind of hand",
              {{"player"},
               {"kind"},
               {"combos", 1},
               {"share", 4},
               {"equity", 4},
               {"ev", 3},
               {"strategy", 3}}};
  const Player actor = position.kind == Position::Kind::ip_acts ? kIp : kOop;
  for (const Player player : {actor, opponent_of(actor)}) {
    for (const KindPlay& play :
         play_by_kind(player == actor ? position.hands : position.waiting_hands, position.board)) {
      table.rows.push_back({{"player", to_string(player)},
                            {"kind", to_string(play.kind)},
                            {"combos", play.combos},
                            {"share", play.share},
                            {"equity", play.equity},
                            {"ev", play.ev},
                            {"strategy", play.strategy}});
    }
  }
  return table;
}

}  // namespace

Options position_options() {
  return {{"--path", "STEPS",
           "Show this position: moves or their numbers from 0, and cards dealt, such as x,b33,c,5h "
           "or 0,1,1,5h. In turn line, start with the turn card"},
          {"--hands", "", "Show each hand's strategy, equity and EV there, and each move's EV"},
          {"--kinds", "", "Show both ranges there by kind of hand"}};
}

Result<Steps> read_path(const Arguments& arguments, const Spot& spot, Steps start) {
  EXPLORER_TRY(const Steps path, arguments.parse("--path", parse_steps));
  start.insert(start.end(), path.begin(), path.end());
  EXPLORER_CHECK(outline_position(spot, start));
  return start;
}

Result<void> add_position(const Arguments& arguments, Solver& solver, const Steps& from_root,
                          Output& output) {
  EXPLORER_TRY(const Position position, solver.position_at(from_root));
  output.add("actions", actions_table(position));
  if (arguments.has("--hands")) {
    output.add("hands", hands_table("", position.hands, true));
    output.add("waiting_hands",
               hands_table("The other player's hands", position.waiting_hands, false));
  }
  if (arguments.has("--kinds")) output.add("kinds", kinds_table(position));
  if (arguments.has("--csv") && (arguments.has("--hands") || arguments.has("--kinds")))
    arguments.warn("--csv",
                   Message::verbatim("It holds only the first table. --json has them all."));
  return {};
}

}  // namespace explorer::cli
