#pragma once

#include <QObject>

#include "core/holdem/situations/library.hpp"

namespace explorer::ui {

// The user's situations and ranges, in a file beside the settings that every window shares.
class LibraryStore : public QObject {
  Q_OBJECT

 public:
  enum class Shelf : std::uint8_t { situations, ranges };

  LibraryStore();

  const QString& path() const { return path_; }
  const holdem::Library& library() const { return library_; }
  bool has(Shelf shelf, const std::string& name) const;
  // Why the file cannot be read. It is then left as it is, and takes no changes.
  const std::optional<Error>& problem() const { return problem_; }
  void reload();

  // Each is made to the file as it is then, so that it loses nothing of another window's. One that
  // fails changes nothing. Saving replaces an entry of that name.
  Result<void> save(const std::string& name, holdem::Situation situation);
  Result<void> save(const std::string& name, const holdem::Range& range);
  Result<void> rename(Shelf shelf, const std::string& from, const std::string& to);
  Result<void> remove(Shelf shelf, const std::string& name);
  // What the last change deleted or replaced.
  bool can_put_back() const { return lost_ != holdem::Library(); }
  Result<void> put_back();

 signals:
  void changed();

 private:
  // An edit moves what it displaces to `lost`.
  using Edit = std::function<Result<void>(holdem::Library& library, holdem::Library& lost)>;
  Result<void> change(const Edit& edit);

  QString path_;
  std::optional<std::string> bytes_;  // Behind `library_`.
  holdem::Library library_;
  holdem::Library lost_;
  std::optional<Error> problem_;
};

}  // namespace explorer::ui
