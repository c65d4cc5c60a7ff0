#include "ui/models/turn/library_store.hpp"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "ui/common/files.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

template <typename Entries>
Result<void> rename_entry(Entries& entries, const std::string& from, const std::string& to) {
  if (entries.contains(to))
    return fail(Message("name-taken", "There is already one named %1.").with(quote(to)));
  auto entry = entries.extract(from);
  if (!entry) return fail(Message("entry-gone", "%1 is no longer there.").with(quote(from)));
  entry.key() = to;
  entries.insert(std::move(entry));
  return {};
}

template <typename Entry>
Result<void> put_entry(std::map<std::string, Entry>& entries, std::map<std::string, Entry>& lost,
                       const std::string& name, const Entry& entry) {
  lost.insert(entries.extract(name));
  entries[name] = entry;
  return {};
}

}  // namespace

LibraryStore::LibraryStore() : path_(settings_folder() + "/library.json") {}

bool LibraryStore::has(Shelf shelf, const std::string& name) const {
  return shelf == Shelf::ranges ? library_.ranges.contains(name)
                                : library_.situations.contains(name);
}

void LibraryStore::reload() {
  Result<Library> read = Library();
  if (QFileInfo::exists(path_)) {
    const Result<std::string> bytes = read_path(path_, kMostLibraryBytes);
    if (bytes && bytes_ == *bytes) return;
    bytes_ = bytes ? std::optional(*bytes) : std::nullopt;
    read = bytes.and_then([](const std::string& file) { return decode_document(file); })
               .and_then([](const DecodedText& file) { return parse_library(file.text); });
  } else {
    bytes_.reset();
  }
  problem_ = read ? std::nullopt : std::optional(read.error());
  library_ = read.value_or(Library());
  emit changed();
}

Result<void> LibraryStore::change(const Edit& edit) {
  constexpr int kPatienceMs = 500;
  QDir().mkpath(QFileInfo(path_).path());
  QLockFile turn(path_ + ".lock");
  // Where no lock can be made, the write fails too, and says why.
  if (!turn.tryLock(kPatienceMs) && turn.error() == QLockFile::LockFailedError)
    return fail(Message("library-busy", "Another window is saving to the library. Try again."));
  reload();
  if (problem_) return tl::unexpected(*problem_);
  Library edited = library_;
  Library lost;
  EXPLORER_CHECK(edit(edited, lost));
  EXPLORER_TRY(const std::string text, library_to_json(edited));
  EXPLORER_CHECK(write_atomically(path_, QByteArray::fromStdString(text)));
  lost_ = std::move(lost);
  bytes_.reset();
  reload();
  return {};
}

Result<void> LibraryStore::save(const std::string& name, Situation situation) {
  EXPLORER_TRY(situation.name, parse_entry_name(name));
  return change([&](Library& library, Library& lost) {
    return put_entry(library.situations, lost.situations, situation.name, situation);
  });
}

Result<void> LibraryStore::save(const std::string& name, const Range& range) {
  EXPLORER_TRY(const std::string key, parse_entry_name(name));
  return change([&](Library& library, Library& lost) {
    return put_entry(library.ranges, lost.ranges, key, range);
  });
}

Result<void> LibraryStore::rename(Shelf shelf, const std::string& from, const std::string& to) {
  EXPLORER_TRY(const std::string key, parse_entry_name(to));
  return change([&](Library& library, Library&) {
    return shelf == Shelf::ranges ? rename_entry(library.ranges, from, key)
                                  : rename_entry(library.situations, from, key);
  });
}

Result<void> LibraryStore::remove(Shelf shelf, const std::string& name) {
  return change([&](Library& library, Library& lost) -> Result<void> {
    if (shelf == Shelf::ranges) {
      lost.ranges.insert(library.ranges.extract(name));
    } else {
      lost.situations.insert(library.situations.extract(name));
    }
    return {};
  });
}

Result<void> LibraryStore::put_back() {
  return change([this](Library& library, Library&) -> Result<void> {
    for (const auto& [name, situation] : lost_.situations) library.situations[name] = situation;
    for (const auto& [name, range] : lost_.ranges) library.ranges[name] = range;
    return {};
  });
}

}  // namespace explorer::ui
