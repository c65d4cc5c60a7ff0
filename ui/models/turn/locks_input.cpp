#include "ui/models/turn/locks_input.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/common/try.hpp"
#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/turns/board.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

Result<LocksByBoard> read_locks_by_board(const QVariant& stored) {
  LocksByBoard locks;
  if (stored.toString().isEmpty()) return locks;
  const QJsonDocument document = QJsonDocument::fromJson(stored.toString().toUtf8());
  const auto damaged =
      fail(Message("bad-stored-locks", "This should hold a list of locks for each board."));
  if (!document.isObject()) return damaged;
  const QJsonObject boards = document.object();
  for (const QString& key : boards.keys()) {
    EXPLORER_TRY(const auto board, parse_sorted_board(key.toStdString()));
    if (!boards[key].isArray() || locks.contains(board)) return damaged;
    EXPLORER_TRY(locks[board],
                 parse_locks(QJsonDocument(boards[key].toArray()).toJson().toStdString()));
  }
  return locks;
}

QVariant write_locks_by_board(const LocksByBoard& locks) {
  if (locks.empty()) return QString("");
  QJsonObject boards;
  for (const auto& [board, list] : locks)
    boards[qt_text(to_string(board, ""))] =
        QJsonDocument::fromJson(QByteArray::fromStdString(locks_to_json(list))).array();
  return QString::fromUtf8(QJsonDocument(boards).toJson(QJsonDocument::Compact));
}

}  // namespace

LocksInput::LocksInput(Inputs& owner)
    : ValueInput(owner, "locks", {}, read_locks_by_board, write_locks_by_board) {}

std::vector<Lock> LocksInput::on(const std::vector<Card>& board) const {
  const auto found = value().find(board);
  return found == value().end() ? std::vector<Lock>() : found->second;
}

std::size_t LocksInput::count_elsewhere(const std::vector<Card>& board) const {
  std::size_t count = 0;
  for (const auto& [other, list] : value()) count += other == board ? 0 : list.size();
  return count;
}

LocksByBoard LocksInput::with(const std::vector<Card>& board, std::vector<Lock> locks) const {
  LocksByBoard all = value();
  all.erase(board);
  if (!locks.empty()) all[board] = std::move(locks);
  return all;
}

void LocksInput::add(const std::vector<Card>& board, const Lock& lock) {
  std::vector<Lock> locks = on(board);
  std::erase_if(locks,
                [&](const Lock& old) { return old.path == lock.path && old.hands == lock.hands; });
  locks.push_back(lock);
  set(with(board, std::move(locks)));
}

void LocksInput::remove(const std::vector<Card>& board, const std::set<std::size_t>& places) {
  std::vector<Lock> kept;
  for (std::size_t place = 0; const Lock& lock : on(board)) {
    if (!places.contains(place++)) kept.push_back(lock);
  }
  set(with(board, std::move(kept)));
}

void LocksInput::clear_elsewhere(const std::vector<Card>& board) {
  LocksByBoard all = value();
  std::erase_if(all, [&](const auto& entry) { return entry.first != board; });
  set(std::move(all));
}

}  // namespace explorer::ui
