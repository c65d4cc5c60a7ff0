#pragma once

#include <SQLiteCpp/Database.h>

#include <chrono>
#include <filesystem>

#include "core/holdem/study/study.hpp"

namespace explorer::holdem {

// A study's open file: waiting for others' locks, and saying what went wrong with it.
class StudyFile {
 public:
  // Throws SQLite::Exception.
  StudyFile(const std::filesystem::path& path, bool may_create, Patience patience);
  StudyFile(const StudyFile&) = delete;
  StudyFile& operator=(const StudyFile&) = delete;
  // A file that it made, and that stayed empty, is removed.
  ~StudyFile();

  SQLite::Database& database() { return *database_; }
  void set_patience(const Patience& patience) { patience_ = patience; }

  // An open file can be read, and even written, after it is deleted.
  Result<void> check_in_place() const;
  Error explain(const SQLite::Exception& failure) const;

 private:
  static int wait_for_lock(void* self, int attempt);

  std::filesystem::path path_;
  bool is_new_;
  Patience patience_;
  std::chrono::steady_clock::time_point waiting_since_;
  std::unique_ptr<SQLite::Database> database_;
};

Error explain_study_failure(const std::filesystem::path& path, const SQLite::Exception& failure);

}  // namespace explorer::holdem
