#include "core/holdem/study/study.hpp"

#include <fstream>

#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "core/holdem/study/study_tables.hpp"

namespace explorer::holdem {
namespace {

template <typename Action>
auto guarded(const std::filesystem::path& path, Action action) -> decltype(action()) {
  try {
    return action();
  } catch (const DatabaseFailure& failure) {
    return fail(
        failure.is_damage
            ? Message("study-damaged", "The study \"%1\" is damaged (%2). It was left as it is.")
                  .with(path_to_utf8(path), failure.detail)
            : Message("study-unavailable",
                      "The study \"%1\" could not be read or written (%2). Its finished flops are "
                      "safe.")
                  .with(path_to_utf8(path), failure.detail));
  }
}

// Commits only if the action succeeds.
template <typename Action>
Result<void> change(const std::filesystem::path& path, const Database& database, Action action) {
  return guarded(path, [&]() -> Result<void> {
    Transaction transaction(database, true);
    EXPLORER_CHECK(action());
    transaction.commit();
    return {};
  });
}

tl::unexpected<Error> not_a_study(const std::filesystem::path& path) {
  return fail(Message("not-a-study", "\"%1\" is not a study.").with(path_to_utf8(path)));
}

Result<void> check_basis(const std::vector<std::string>& known, const std::string& basis) {
  if (known.empty() || std::ranges::count(known, basis) > 0) return {};
  const auto [old_part, new_part] = first_difference(known.front(), basis);
  return fail("mix", Message("other-settings",
                             "The settings or units differ: the study has %1, and these flops have "
                             "%2. Pooled, they would not be comparable.")
                         .with(old_part, new_part));
}

Result<void> adopt_settings(const Database& database, const StudySettings& settings, bool mix) {
  const auto stored = load_settings(database);
  if (stored || !mix) {
    // No flag allows a second set of settings, since a run could follow only one.
    EXPLORER_CHECK(in_field(
        "settings",
        check_basis(stored ? std::vector{*stored} : load_bases(database), settings.text())));
  }
  if (!stored) store_settings(database, settings.text());
  return {};
}

Result<void> add_flops(const Database& database, const std::vector<StudyFlop>& flops, bool mix) {
  std::vector<std::string> bases = load_bases(database);
  for (const StudyFlop& flop : flops) {
    if (bases.empty()) bases.push_back(flop.basis);
    if (!mix) {
      EXPLORER_CHECK(check_basis(bases, flop.basis));
    }
    store_waiting(database, {{flop.table.flop, flop.weight}});
    const auto earlier = load_finished(database, flop.table.flop);
    // Two CPUs may round differently, so two solves under the same settings need not be identical.
    const bool solved_twice = flop.source == "solver" && bases == std::vector{flop.basis};
    if (earlier && !solved_twice && !same_rows(*earlier, flop.table))
      return fail(conflicting_rows(flop.table.flop));
    if (!earlier) store_finished(database, flop);
  }
  return {};
}

Result<void> check_or_create(const std::filesystem::path& path, const Database& database,
                             bool may_create) {
  const auto is_blank = [&] {
    return database.number("PRAGMA application_id") == 0 &&
           database.number("SELECT count(*) FROM sqlite_master") == 0;
  };
  if (may_create && database.number("PRAGMA user_version") == 0 && is_blank()) {
    Transaction transaction(database, true);
    if (is_blank()) create_tables(database);
    transaction.commit();
  }
  if (database.number("PRAGMA application_id") != kStudyApplicationId) return not_a_study(path);
  if (const double version = database.number("PRAGMA user_version"); version > Study::kVersion) {
    return fail(path_to_utf8(path), Message("newer-file",
                                            "The file has format version %1, and this program "
                                            "reads up to %2. Update Strategy Explorer to open it.")
                                        .with(version, Study::kVersion));
  }
  const Transaction reading(database, false);
  if (Statement check = database.prepare("PRAGMA integrity_check(1)");
      check.next() && check.text(0) != "ok")
    throw DatabaseFailure{true, "its pages do not agree"};
  load_contents(database);
  return {};
}

}  // namespace

bool Study::is_at(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(16, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.starts_with("SQLite format 3");
}

Result<Study> Study::open(const std::filesystem::path& path) { return open(path, false); }
Result<Study> Study::open_or_create(const std::filesystem::path& path) { return open(path, true); }

Result<Study> Study::open(const std::filesystem::path& path, bool may_create) {
  std::error_code ignored;
  const bool exists = std::filesystem::exists(path, ignored);
  if (!exists && !may_create)
    return fail(Message("no-file", "There is no file \"%1\".").with(path_to_utf8(path)));
  // SQLite would take a very short file for an empty one, and write over it.
  if (exists && !is_at(path) && std::filesystem::file_size(path, ignored) != 0)
    return not_a_study(path);
  return guarded(path, [&]() -> Result<Study> {
    auto database = std::make_shared<Database>(path, may_create);
    EXPLORER_CHECK(check_or_create(path, *database, may_create));
    return Study(path, std::move(database));
  });
}

Result<StudyContents> Study::read() const {
  return guarded(path_, [this]() -> Result<StudyContents> {
    const Transaction reading(*database_, false);
    return load_contents(*database_);
  });
}

std::vector<Message> StudyContents::gaps() const {
  std::vector<Message> found;
  if (!waiting.empty())
    found.push_back(Message("unfinished-study", "The study is unfinished. Flops still waiting: %1.")
                        .with(waiting.size()));
  const auto is_empty = [](const StudyFlop& flop) { return flop.table.rows.empty(); };
  if (const auto empty = std::ranges::count_if(done, is_empty); empty > 0) {
    found.push_back(Message("empty-flops",
                            "Flops with no turn rows, because the ranges cannot meet or IP hardly "
                            "ever calls: %1, such as %2.")
                        .with(empty, to_string(std::ranges::find_if(done, is_empty)->table.flop)));
  }
  return found;
}

Result<void> Study::plan(const StudySettings& settings, const FlopList& flops) {
  EXPLORER_CHECK(validate(settings));
  return change(path_, *database_, [&] {
    return adopt_settings(*database_, settings, false).map([&] {
      store_waiting(*database_, flops);
    });
  });
}

Result<void> Study::add(const std::vector<StudyFlop>& flops, bool mix) {
  return change(path_, *database_, [&] { return add_flops(*database_, flops, mix); });
}

Result<void> Study::merge(const std::vector<StudyContents>& others, bool mix) {
  return change(path_, *database_, [&]() -> Result<void> {
    for (const StudyContents& other : others) {
      const Result<void> adopted =
          other.settings ? adopt_settings(*database_, *other.settings, mix) : Result<void>();
      if (!adopted && !mix) return fail("mix", adopted.error().cause);
      // Flops that wait for other settings would be computed under the wrong ones here.
      if (adopted) store_waiting(*database_, other.waiting);
      EXPLORER_CHECK(add_flops(*database_, other.done, mix));
    }
    return {};
  });
}

}  // namespace explorer::holdem
