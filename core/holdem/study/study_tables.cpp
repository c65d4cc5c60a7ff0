#include "core/holdem/study/study_tables.hpp"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include "core/common/database_file.hpp"

namespace explorer::holdem {
namespace {

using SQLite::Statement;

template <typename T>
T undamaged(Result<T> stored) {
  if (!stored) report_damage(stored.error().cause.text());
  return std::move(*stored);
}

std::optional<double> stored_number_if_any(const SQLite::Column& column) {
  return column.isNull() ? std::nullopt : std::optional(stored_number(column));
}

void bind_if_any(Statement& statement, const char* name, std::optional<double> number) {
  number ? statement.bind(name, *number) : statement.bind(name);
}

std::string exact_list(const std::vector<double>& numbers) {
  return fmt::format("{}", fmt::join(numbers, ","));
}

constexpr const char* kSelectTurns =
    "SELECT card, equity, ev, cb_ave, bet_mix FROM turns WHERE flop = ?";

// `flop` is on a row that starts with the flop, the pot and the bets.
TurnTable load_table(const Statement& flop, Statement& turns) {
  const std::string name = stored_text(flop.getColumn(0));
  TurnTable table{undamaged(parse_flop(name)), stored_number(flop.getColumn(1)),
                  undamaged(parse_numbers(stored_text(flop.getColumn(2)), {0, 1e300}))};
  turns.reset();
  turns.bind(1, name);
  while (turns.executeStep()) {
    const auto measure = [&](int column) { return stored_number_if_any(turns.getColumn(column)); };
    TurnRow row{undamaged(parse_exactly(1, stored_text(turns.getColumn(0)))).front(),
                {{measure(1), measure(2), measure(3)}},
                undamaged(parse_numbers(stored_text(turns.getColumn(4)), {0, 2}))};
    if (table.flop.set().contains(row.card) || row.bet_mix.size() != table.bets.size())
      report_damage("a turn does not fit its flop");
    table.rows.push_back(std::move(row));
  }
  if (static_cast<double>(table.rows.size()) != stored_number(flop.getColumn(3)))
    report_damage("a flop has lost turns");
  std::ranges::sort(table.rows, std::greater(), &TurnRow::card);
  return table;
}

bool is_version_one(SQLite::Database& database) {
  return database.execAndGet("PRAGMA user_version").getInt() <= 1;
}

std::string select_flops(SQLite::Database& database) {
  return fmt::format(
      "SELECT flop, pot, bets, turn_count, weight, source, text, exploitability_percent, {} FROM "
      "flops LEFT JOIN bases ON basis = id",
      is_version_one(database) ? "NULL, NULL" : "accuracy, line_frequency");
}

double stored_weight(const Statement& flop) {
  return undamaged(check_limits(stored_number(flop.getColumn(4)), kWeightLimits));
}

// `flop` is on a row of `select_flops`.
StudyFlop load_flop(const Statement& flop, Statement& turns) {
  const auto number = [&](int column) { return stored_number_if_any(flop.getColumn(column)); };
  return {load_table(flop, turns),
          stored_weight(flop),
          stored_text(flop.getColumn(5)),
          stored_text(flop.getColumn(6)),
          number(7),
          number(8),
          number(9)};
}

Seats load_seats(SQLite::Database& database) {
  Statement seats(database, "SELECT oop_seat, ip_seat FROM settings");
  seats.executeStep();
  return {{undamaged(parse_seat(stored_text(seats.getColumn(0)))),
           undamaged(parse_seat(stored_text(seats.getColumn(1))))}};
}

GameValues load_values(SQLite::Database& database) {
  GameValues values;
  Statement game(database,
                 "SELECT flop, choices, ev, exploitability_percent, low, high FROM game_values");
  while (game.executeStep()) {
    const auto number = [&](int column) { return stored_number(game.getColumn(column)); };
    GameValue value{{number(2)}, number(3)};
    if (!game.isColumnNull(4)) value.bounds = {number(4), number(5)};
    values.emplace(FlopGame{undamaged(parse_flop(stored_text(game.getColumn(0)))),
                            stored_text(game.getColumn(1))},
                   value);
  }
  return values;
}

void run_on_flop(SQLite::Database& database, const char* sql, const Flop& flop) {
  Statement statement(database, sql);
  statement.bind(1, to_string(flop));
  statement.exec();
}

}  // namespace

void create_tables(SQLite::Database& database) {
  database.exec(fmt::format(R"(
    PRAGMA application_id = {};
    PRAGMA user_version = 1;
    CREATE TABLE settings (text TEXT NOT NULL);
    CREATE TABLE bases (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
    CREATE TABLE flops (
      flop TEXT PRIMARY KEY, weight REAL NOT NULL, turn_count INTEGER, source TEXT,
      basis INTEGER REFERENCES bases, exploitability_percent REAL, pot REAL, bets TEXT
    ) WITHOUT ROWID;
    CREATE TABLE turns (
      flop TEXT REFERENCES flops, card TEXT, equity REAL, ev REAL, cb_ave REAL, bet_mix TEXT,
      PRIMARY KEY (flop, card)
    ) WITHOUT ROWID;)",
                            kStudyApplicationId));
}

void migrate_tables(SQLite::Database& database) {
  if (!is_version_one(database)) return;
  database.exec(R"(
    PRAGMA user_version = 2;
    ALTER TABLE settings ADD COLUMN oop_seat TEXT NOT NULL DEFAULT '';
    ALTER TABLE settings ADD COLUMN ip_seat TEXT NOT NULL DEFAULT '';
    ALTER TABLE flops ADD COLUMN accuracy REAL;
    ALTER TABLE flops ADD COLUMN line_frequency REAL;
    CREATE TABLE game_values (
      flop TEXT REFERENCES flops, choices TEXT, ev REAL NOT NULL, low REAL, high REAL,
      exploitability_percent REAL NOT NULL, PRIMARY KEY (flop, choices)
    ) WITHOUT ROWID;)");
}

void check_integrity(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok")
    report_damage("its pages do not agree");
  load_contents(database);
}

std::optional<std::string> load_settings(SQLite::Database& database) {
  Statement settings(database, "SELECT text FROM settings");
  return settings.executeStep() ? std::optional(stored_text(settings.getColumn(0))) : std::nullopt;
}

void store_settings(SQLite::Database& database, const std::string& settings) {
  Statement insert(database, "INSERT INTO settings (text) VALUES (?)");
  insert.bind(1, settings);
  insert.exec();
}

void store_seats(SQLite::Database& database, const Seats& seats) {
  for (const Player player : kPlayers) {
    Statement update(database,
                     fmt::format("UPDATE settings SET {0}_seat = ?1 WHERE ?1 NOT IN ('', {0}_seat)",
                                 to_string(player)));
    update.bind(1, seats[player]);
    update.exec();
  }
}

StudyContents load_contents(SQLite::Database& database) {
  StudyContents contents;
  const std::optional<std::string> settings = load_settings(database);
  if (settings) contents.settings = undamaged(StudySettings::parse(*settings));
  if (settings && !is_version_one(database)) {
    contents.settings->seats = load_seats(database);
    contents.values = load_values(database);
  }
  Statement flop(database, select_flops(database));
  Statement turns(database, kSelectTurns);
  while (flop.executeStep()) {
    if (flop.isColumnNull(3)) {
      contents.waiting.push_back(
          {undamaged(parse_flop(stored_text(flop.getColumn(0)))), stored_weight(flop)});
    } else if (StudyFlop& done = contents.done.emplace_back(load_flop(flop, turns));
               done.basis == settings) {
      done.seats = contents.settings->seats;
    }
  }
  std::ranges::sort(contents.done, std::greater(),
                    [](const StudyFlop& done) { return done.table.flop; });
  std::ranges::sort(contents.waiting, std::greater(), &WeightedFlop::flop);
  return contents;
}

std::optional<StudyFlop> load_finished(SQLite::Database& database, const Flop& flop) {
  Statement found(database, select_flops(database) + " WHERE flop = ? AND turn_count NOT NULL");
  found.bind(1, to_string(flop));
  if (!found.executeStep()) return std::nullopt;
  Statement turns(database, kSelectTurns);
  return load_flop(found, turns);
}

std::vector<std::string> load_bases(SQLite::Database& database) {
  std::vector<std::string> bases;
  for (Statement basis(database, "SELECT text FROM settings UNION SELECT text FROM bases");
       basis.executeStep();)
    bases.push_back(stored_text(basis.getColumn(0)));
  return bases;
}

// A flop that was listed without a weight takes the one that a later list gives it.
void store_waiting(SQLite::Database& database, const FlopList& flops) {
  Statement insert(database,
                   "INSERT INTO flops (flop, weight) VALUES (?, ?) ON CONFLICT DO UPDATE SET "
                   "weight = excluded.weight WHERE weight = 1 AND excluded.weight != 1");
  for (const auto& [flop, weight] : flops) {
    SQLite::bind(insert, to_string(flop), weight);
    insert.exec();
    insert.reset();
  }
}

void store_finished(SQLite::Database& database, const StudyFlop& flop) {
  const std::string name = to_string(flop.table.flop);
  Statement basis(database, "INSERT OR IGNORE INTO bases (text) VALUES (?)");
  basis.bind(1, flop.basis);
  basis.exec();
  Statement update(
      database,
      "UPDATE flops SET turn_count = ?2, source = ?3, basis = (SELECT id FROM bases WHERE text = "
      "?4), pot = ?5, bets = ?6, exploitability_percent = :exploitability, accuracy = "
      ":accuracy, line_frequency = :frequency WHERE flop = ?1");
  SQLite::bind(update, name, static_cast<int>(flop.table.rows.size()), flop.source, flop.basis,
               flop.table.pot, exact_list(flop.table.bets));
  bind_if_any(update, ":exploitability", flop.exploitability_percent);
  bind_if_any(update, ":accuracy", flop.accuracy);
  bind_if_any(update, ":frequency", flop.line_frequency);
  update.exec();
  Statement insert(database,
                   "INSERT INTO turns (flop, card, bet_mix, equity, ev, cb_ave) VALUES (?, ?, ?, "
                   ":equity, :ev, :cb_ave)");
  for (const TurnRow& row : flop.table.rows) {
    SQLite::bind(insert, name, to_string(row.card), exact_list(row.bet_mix));
    bind_if_any(insert, ":equity", row.value[Measure::equity]);
    bind_if_any(insert, ":ev", row.value[Measure::ev]);
    bind_if_any(insert, ":cb_ave", row.value[Measure::average_bet]);
    insert.exec();
    insert.reset();
  }
}

void store_values(SQLite::Database& database, const GameValues& values) {
  Statement insert(
      database,
      "REPLACE INTO game_values (flop, choices, ev, exploitability_percent, low, high) "
      "SELECT ?1, ?2, ?3, ?4, :low, :high WHERE NOT EXISTS (SELECT 1 FROM game_values "
      "WHERE flop = ?1 AND choices = ?2 AND exploitability_percent <= ?4)");
  for (const auto& [game, value] : values) {
    SQLite::bind(insert, to_string(game.flop), game.choices, value.ev,
                 value.exploitability_percent);
    bind_if_any(insert, ":low", value.bounds ? std::optional(value.bounds->low) : std::nullopt);
    bind_if_any(insert, ":high", value.bounds ? std::optional(value.bounds->high) : std::nullopt);
    insert.exec();
    insert.reset();
  }
}

void clear_finished(SQLite::Database& database, const Flop& flop) {
  run_on_flop(database, "DELETE FROM turns WHERE flop = ?", flop);
  run_on_flop(database, "UPDATE flops SET turn_count = NULL, basis = NULL WHERE flop = ?", flop);
  // A basis that no flop has must not decide what may join.
  database.exec("DELETE FROM bases WHERE NOT EXISTS (SELECT 1 FROM flops WHERE basis = id)");
}

void erase_flop(SQLite::Database& database, const Flop& flop) {
  clear_finished(database, flop);
  run_on_flop(database, "DELETE FROM game_values WHERE flop = ?", flop);
  run_on_flop(database, "DELETE FROM flops WHERE flop = ?", flop);
}

}  // namespace explorer::holdem
