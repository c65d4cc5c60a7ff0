#include "core/practice/history.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <map>

#include "core/common/database_file.hpp"
#include "core/common/files.hpp"
#include "core/common/try.hpp"

namespace explorer::practice {
namespace {

using SQLite::Database;
using SQLite::Statement;

constexpr int kApplicationId = 0x53585052;  // "SXPR"
constexpr int kPatienceMs = 2000;

// With no subject bound, it holds for all.
constexpr auto kOfSubject = " (?1 IS NULL OR (drill = ?1 AND key = ?2)) ";

enum class Use : std::uint8_t { read, change, append };

Message not_a_history() {
  return Message("not-a-history", "The file is not a practice history. It was left as it is.");
}

Message explain(const SQLite::Exception& failure) {
  switch (failure.getErrorCode()) {
    case SQLITE_BUSY:
      return Message("history-locked", "The history is locked by another program.")
          .as(Fault::unavailable);
    case SQLITE_NOTADB:
      return not_a_history();
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:  // From our own fixed SQL, it means that a table or a column is gone.
      return Message("history-damaged", "The history is damaged (%1). It was left as it is.")
          .with(failure.what());
    default:
      return Message("history-unavailable", "The history could not be read or written (%1).")
          .with(failure.what())
          .as(Fault::unavailable);
  }
}

void create_tables(Database& database) {
  database.exec(fmt::format(R"(
    PRAGMA application_id = {};
    PRAGMA user_version = {};
    CREATE TABLE subjects (
      id INTEGER PRIMARY KEY, drill TEXT NOT NULL, key TEXT NOT NULL, title TEXT NOT NULL,
      unit TEXT NOT NULL, base REAL NOT NULL, UNIQUE (drill, key));
    CREATE TABLE answers (
      id INTEGER PRIMARY KEY, subject INTEGER NOT NULL REFERENCES subjects, time INTEGER NOT NULL,
      question TEXT NOT NULL, topic TEXT NOT NULL, answer TEXT NOT NULL, kind TEXT NOT NULL,
      is_right INTEGER NOT NULL, cost REAL NOT NULL, stake REAL NOT NULL, weight REAL NOT NULL);
    CREATE INDEX answers_by_subject ON answers (subject, time);)",
                            kApplicationId, kHistoryVersion));
}

bool is_missing(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

// Runs `work` in one transaction, unless there is no history and nothing to append to it.
template <typename Work>
Result<void> with_history(const std::filesystem::path& file, Use use, Work work) try {
  if (use != Use::append && is_missing(file)) return {};
  // Even a reader asks to write, so that it can roll back what a killed program left half done.
  Database database(sqlite_name(file),
                    SQLite::OPEN_READWRITE | (use == Use::append ? SQLite::OPEN_CREATE : 0),
                    kPatienceMs);
  database.exec("PRAGMA trusted_schema = OFF");
  database.exec(use == Use::read ? "BEGIN" : "BEGIN IMMEDIATE");
  if (is_blank(database)) {
    if (use != Use::append) return {};
    create_tables(database);
  }
  if (database.execAndGet("PRAGMA application_id").getInt() != kApplicationId)
    return fail(not_a_history());
  if (const int version = database.execAndGet("PRAGMA user_version").getInt();
      version > kHistoryVersion)
    return fail(newer_file(version, kHistoryVersion));
  work(database);
  database.exec("COMMIT");
  return {};
} catch (const SQLite::Exception& failure) {
  return fail(explain(failure));
}

Statement about(Database& database, const std::string& sql, const std::optional<Subject>& only) {
  Statement statement(database, sql);
  if (only) SQLite::bind(statement, only->drill, only->key);
  return statement;
}

double stored_size(const SQLite::Column& column) {
  const double size = stored_number(column);
  if (size < 0) report_damage("a number is below 0");
  return size;
}

Answer stored_answer(const Statement& row) {
  const auto text = [&](const char* name) { return stored_text(row.getColumn(name)); };
  const auto size = [&](const char* name) { return stored_size(row.getColumn(name)); };
  return {.time = Time(std::chrono::milliseconds(static_cast<std::int64_t>(size("time")))),
          .question = text("question"),
          .topic = text("topic"),
          .answer = text("answer"),
          .kind = text("kind"),
          .is_right = size("is_right") != 0,
          .cost = size("cost"),
          .stake = size("stake"),
          .weight = size("weight")};
}

Subject stored_subject(const Statement& row) {
  const auto text = [&](const char* name) { return stored_text(row.getColumn(name)); };
  Subject subject{text("drill"), text("key"), text("title"), text("unit"),
                  stored_size(row.getColumn("base"))};
  if (subject.base == 0) report_damage("a bet or a pot is 0");
  return subject;
}

}  // namespace

Result<void> append_to_history(const std::filesystem::path& file, std::span<const Entry> entries) {
  std::error_code ignored;  // SQLite says so if the folder is still not there.
  std::filesystem::create_directories(file.parent_path(), ignored);
  return with_history(file, Use::append, [entries](Database& database) {
    for (const auto& [subject, answer] : entries) {
      Statement known(database,
                      "INSERT INTO subjects (drill, key, title, unit, base) VALUES (?, ?, ?, ?, ?) "
                      "ON CONFLICT DO UPDATE SET title = excluded.title RETURNING id");
      SQLite::bind(known, subject->drill, subject->key, subject->title, subject->unit,
                   subject->base);
      known.executeStep();
      Statement added(database, "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
      SQLite::bind(added, known.getColumn(0).getInt64(),
                   std::int64_t{answer.time.time_since_epoch().count()}, answer.question,
                   answer.topic, answer.answer, answer.kind, answer.is_right ? 1 : 0, answer.cost,
                   answer.stake, answer.weight);
      added.exec();
    }
  });
}

Result<std::vector<Entry>> read_history(const std::filesystem::path& file,
                                        const std::optional<Subject>& only) {
  std::vector<Entry> entries;
  EXPLORER_CHECK(with_history(file, Use::read, [&](Database& database) {
    Statement subjects =
        about(database, std::string("SELECT * FROM subjects WHERE") + kOfSubject, only);
    std::map<std::int64_t, std::shared_ptr<const Subject>> by_id;
    while (subjects.executeStep())
      by_id[subjects.getColumn("id").getInt64()] =
          std::make_shared<const Subject>(stored_subject(subjects));
    if (only && by_id.empty()) return;

    Statement rows(database, only ? "SELECT * FROM answers WHERE subject = ? ORDER BY time, id"
                                  : "SELECT * FROM answers ORDER BY time, id");
    if (only) rows.bind(1, by_id.begin()->first);
    while (rows.executeStep()) {
      const auto subject = by_id.find(rows.getColumn("subject").getInt64());
      if (subject == by_id.end()) report_damage("an answer has no subject");
      entries.push_back({subject->second, stored_answer(rows)});
    }
  }));
  return entries;
}

Result<void> clear_history(const std::filesystem::path& file, const std::optional<Subject>& only) {
  return with_history(file, Use::change, [&](Database& database) {
    const std::string subjects = std::string("FROM subjects WHERE") + kOfSubject;
    about(database,
          "DELETE FROM answers WHERE ?1 IS NULL OR subject IN (SELECT id " + subjects + ')', only)
        .exec();
    about(database, "DELETE " + subjects, only).exec();
  });
}

}  // namespace explorer::practice
