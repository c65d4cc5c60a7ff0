#include "core/holdem/study/study_file.hpp"

#include <sqlite3.h>

#include <thread>

#include "core/common/database_file.hpp"
#include "core/common/files.hpp"

namespace explorer::holdem {
namespace {

bool is_absent(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type() ==
         std::filesystem::file_type::not_found;
}

}  // namespace

// Even a reader asks to write, so that it can roll back what a killed run left half done.
StudyFile::StudyFile(const std::filesystem::path& path, bool may_create, Patience patience)
    : path_(path),
      is_new_(is_absent(path)),
      patience_(std::move(patience)),
      database_(std::make_unique<SQLite::Database>(
          sqlite_name(path), SQLite::OPEN_READWRITE | (may_create ? SQLite::OPEN_CREATE : 0))) {
  sqlite3_busy_handler(database_->getHandle(), wait_for_lock, this);
  database_->exec("PRAGMA trusted_schema = OFF");
}

StudyFile::~StudyFile() {
  if (!is_new_) return;
  // Under the lock, since another process may be making the same study.
  sqlite3_busy_handler(database_->getHandle(), nullptr, nullptr);
  std::error_code ignored;
  const auto is_empty = [&] { return std::filesystem::file_size(path_, ignored) == 0; };
  if (!is_empty()) return;
  database_->tryExec("PRAGMA journal_mode = OFF");
  if (database_->tryExec("BEGIN IMMEDIATE") == SQLITE_BUSY) return;
#ifdef _WIN32
  database_.reset();  // There no open file can be removed, which guards the other process as well.
#endif
  if (is_empty()) std::filesystem::remove(path_, ignored);
}

int StudyFile::wait_for_lock(void* self, int attempt) {
  StudyFile& file = *static_cast<StudyFile*>(self);
  const auto now = std::chrono::steady_clock::now();
  if (attempt == 0) file.waiting_since_ = now;
  if (file.patience_.stop.stop_requested() || now - file.waiting_since_ >= file.patience_.limit)
    return 0;
  std::this_thread::sleep_for(std::chrono::milliseconds(std::min(attempt + 1, 20)));
  return 1;
}

Result<void> StudyFile::check_in_place() const {
  int has_moved = 0;
  sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  if (has_moved == 0) return {};
  return fail(Message("study-gone",
                      "The study \"%1\" was deleted, moved or replaced while it was in use. Its "
                      "flops are not there any more.")
                  .with(path_to_utf8(path_))
                  .as(Fault::unavailable));
}

Error StudyFile::explain(const SQLite::Exception& failure) const {
  if (const auto in_place = check_in_place(); !in_place) return in_place.error();
  if (patience_.stop.stop_requested()) return cancelled().value();
  return explain_study_failure(path_, failure);
}

Error explain_study_failure(const std::filesystem::path& path, const SQLite::Exception& failure) {
  const std::string name = path_to_utf8(path);
  const int code = failure.getErrorCode();
  if (code == SQLITE_BUSY) {
    return {{},
            Message("study-locked",
                    "The study \"%1\" is locked by another program. Try again when that is done.")
                .with(name)
                .as(Fault::unavailable)};
  }
  // A plain error from our own fixed SQL means that a table or a column is gone.
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
    return {{},
            Message("study-damaged", "The study \"%1\" is damaged (%2). It was left as it is.")
                .with(name, failure.what())};
  }
  const Message problem =
      Message("study-unavailable", "The study \"%1\" could not be read or written (%2).")
          .with(name, failure.what())
          .as(Fault::unavailable);
  if (!Study::is_at(path)) return {{}, problem};
  return {{},
          Message("study-unavailable", "%1 Its finished flops are safe.")
              .with(problem)
              .as(Fault::unavailable)};
}

}  // namespace explorer::holdem
