#pragma once

// A thin layer over SQLite. It throws, so that a transaction reads as plain steps; Study turns what
// it throws into error values.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace explorer::holdem {

struct DatabaseFailure {
  bool is_damage = false;  // Else the disk is full, the file is locked, and so on.
  std::string detail;
};

class Statement {
 public:
  Statement(sqlite3* database, const char* sql);

  // Starts it afresh with these parameters.
  template <typename... Values>
  Statement& with(const Values&... values) {
    reset();
    int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  bool next();  // Whether there is another row.
  std::string text(int column) const;
  std::optional<double> number(int column) const;

 private:
  void reset();
  void bind(int index, const std::string& text);
  void bind(int index, std::optional<double> number);

  sqlite3* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
 public:
  Database(const std::filesystem::path& path, bool may_create);

  Statement prepare(const char* sql) const { return {handle_.get(), sql}; }
  void execute(const std::string& sql) const;
  double number(const char* sql) const;  // The first column of the first row.

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

// Rolls back unless it is committed.
class Transaction {
 public:
  Transaction(const Database& database, bool writes) : database_(database) {
    database.execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  const Database& database_;
  bool committed_ = false;
};

}  // namespace explorer::holdem
