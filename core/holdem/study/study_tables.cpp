#include "core/holdem/study/study_tables.hpp"

#include <fmt/format.h>

namespace explorer::holdem {
namespace {

template <typename T>
T undamaged(Result<T> stored) {
  if (!stored) throw DatabaseFailure{true, stored.error().cause.text()};
  return std::move(*stored);
}

std::string exact_list(const std::vector<double>& numbers) {
  return fmt::format("{}", fmt::join(numbers, ","));
}

constexpr const char* kSelectTurns =
    "SELECT card, equity, ev, cb_ave, bet_mix FROM turns WHERE flop = ?";

// `flop` is on a row that starts with the flop, the pot and the bets.
TurnTable load_table(const Statement& flop, Statement& turns) {
  TurnTable table{undamaged(parse_flop(flop.text(0))), flop.number(1).value_or(0),
                  undamaged(parse_numbers(flop.text(2), {0, 1e300}))};
  for (turns.with(flop.text(0)); turns.next();) {
    TurnRow row{undamaged(parse_exactly(1, turns.text(0))).front(),
                {{turns.number(1), turns.number(2), turns.number(3)}},
                undamaged(parse_numbers(turns.text(4), {0, 2}))};
    if (table.flop.set().contains(row.card) || row.bet_mix.size() != table.bets.size())
      throw DatabaseFailure{true, "a turn does not fit its flop"};
    table.rows.push_back(std::move(row));
  }
  if (std::ssize(table.rows) != static_cast<int>(flop.number(3).value_or(-1)))
    throw DatabaseFailure{true, "a flop has lost turns"};
  std::ranges::sort(table.rows, std::greater(), &TurnRow::card);
  return table;
}

}  // namespace

void create_tables(const Database& database) {
  database.execute(fmt::format(R"(
    PRAGMA application_id = {};
    PRAGMA user_version = {};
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
                               kStudyApplicationId, Study::kVersion));
}

std::optional<std::string> load_settings(const Database& database) {
  Statement settings = database.prepare("SELECT text FROM settings");
  return settings.next() ? std::optional(settings.text(0)) : std::nullopt;
}

void store_settings(const Database& database, const std::string& settings) {
  database.prepare("INSERT INTO settings VALUES (?)").with(settings).next();
}

StudyContents load_contents(const Database& database) {
  StudyContents contents;
  if (const auto settings = load_settings(database))
    contents.settings = undamaged(StudySettings::parse(*settings));
  Statement flop = database.prepare(
      "SELECT flop, pot, bets, turn_count, weight, source, text, exploitability_percent FROM flops "
      "LEFT JOIN bases ON basis = id");
  Statement turns = database.prepare(kSelectTurns);
  while (flop.next()) {
    const double weight = undamaged(check_limits(flop.number(4).value_or(0), kWeightLimits));
    if (flop.number(3)) {
      contents.done.push_back(
          {load_table(flop, turns), weight, flop.text(5), flop.text(6), flop.number(7)});
    } else {
      contents.waiting.push_back({undamaged(parse_flop(flop.text(0))), weight});
    }
  }
  std::ranges::sort(contents.done, std::greater(),
                    [](const StudyFlop& done) { return done.table.flop; });
  std::ranges::sort(contents.waiting, std::greater(), &WeightedFlop::flop);
  return contents;
}

std::optional<TurnTable> load_finished(const Database& database, const Flop& flop) {
  Statement found = database.prepare(
      "SELECT flop, pot, bets, turn_count FROM flops WHERE flop = ? AND turn_count NOT NULL");
  if (!found.with(to_string(flop)).next()) return std::nullopt;
  Statement turns = database.prepare(kSelectTurns);
  return load_table(found, turns);
}

std::vector<std::string> load_bases(const Database& database) {
  std::vector<std::string> bases;
  for (Statement basis = database.prepare("SELECT text FROM settings UNION SELECT text FROM bases");
       basis.next();)
    bases.push_back(basis.text(0));
  return bases;
}

// A flop that was listed without a weight takes the one that a later list gives it.
void store_waiting(const Database& database, const FlopList& flops) {
  Statement insert = database.prepare(
      "INSERT INTO flops (flop, weight) VALUES (?, ?) ON CONFLICT DO UPDATE SET weight = "
      "excluded.weight WHERE weight = 1 AND excluded.weight != 1");
  for (const auto& [flop, weight] : flops) insert.with(to_string(flop), weight).next();
}

void store_finished(const Database& database, const StudyFlop& flop) {
  const std::string name = to_string(flop.table.flop);
  database.prepare("INSERT OR IGNORE INTO bases (text) VALUES (?)").with(flop.basis).next();
  database
      .prepare(
          "UPDATE flops SET turn_count = ?, source = ?, basis = (SELECT id FROM bases WHERE text = "
          "?), exploitability_percent = ?, pot = ?, bets = ? WHERE flop = ?")
      .with(static_cast<double>(flop.table.rows.size()), flop.source, flop.basis,
            flop.exploitability_percent, flop.table.pot, exact_list(flop.table.bets), name)
      .next();
  Statement insert = database.prepare("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)");
  for (const TurnRow& row : flop.table.rows) {
    insert
        .with(name, to_string(row.card), row.value[Measure::equity], row.value[Measure::ev],
              row.value[Measure::average_bet], exact_list(row.bet_mix))
        .next();
  }
}

}  // namespace explorer::holdem
