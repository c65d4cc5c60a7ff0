#include "core/holdem/study/study.hpp"

#include <SQLiteCpp/Transaction.h>

#include "core/common/database_file.hpp"
#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "core/holdem/study/basis.hpp"
#include "core/holdem/study/study_file.hpp"
#include "core/holdem/study/study_tables.hpp"

namespace explorer::holdem {
namespace {

using SQLite::Database;
using SQLite::TransactionBehavior;

// Commits only if the action succeeds, and succeeds only if the file is still there afterwards.
template <typename Action>
auto transact(StudyFile& file, TransactionBehavior behavior, Action action)
    -> decltype(action(file.database())) try {
  SQLite::Transaction transaction(file.database(), behavior);
  auto result = action(file.database());
  if (result) transaction.commit();
  EXPLORER_CHECK(file.check_in_place());
  return result;
} catch (const SQLite::Exception& failure) {
  return tl::unexpected(file.explain(failure));
}

template <typename Action>
Result<void> change(StudyFile& file, Action action) {
  return transact(file, TransactionBehavior::IMMEDIATE, [&](Database& database) {
    if (is_blank(database)) create_tables(database);
    return action(database);
  });
}

tl::unexpected<Error> not_a_study(const std::filesystem::path& path) {
  return fail(Message("not-a-study", "\"%1\" is not a study.").with(path_to_utf8(path)));
}

Result<void> adopt_settings(Database& database, const StudySettings& settings, bool mix) {
  const auto stored = load_settings(database);
  if (stored || !mix) {
    // No flag allows a second set of settings, since a run could follow only one.
    const auto alike =
        check_basis(stored ? std::vector{*stored} : load_bases(database), settings.text());
    if (!alike) return fail("settings", Message(alike.error().cause).as(Fault::bad_input));
  }
  if (!stored) store_settings(database, settings.text());
  return {};
}

Result<void> add_flops(Database& database, const std::vector<StudyFlop>& flops, bool mix) {
  std::vector<std::string> bases = load_bases(database);
  for (const StudyFlop& flop : flops) {
    if (!mix) {
      EXPLORER_CHECK(check_basis(bases, flop.basis));
    }
    if (std::ranges::count(bases, flop.basis) == 0) bases.push_back(flop.basis);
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

Result<void> check_study(const std::filesystem::path& path, Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() != kStudyApplicationId)
    return not_a_study(path);
  if (const int version = database.execAndGet("PRAGMA user_version").getInt();
      version > Study::kVersion) {
    return fail(path_to_utf8(path), Message("newer-file",
                                            "The file has format version %1, and this program "
                                            "reads up to %2. Update Strategy Explorer to open it.")
                                        .with(version, Study::kVersion));
  }
  check_integrity(database);
  return {};
}

}  // namespace

bool Study::is_at(const std::filesystem::path& path) { return is_database(path); }

Result<Study> Study::open(const std::filesystem::path& path, const Patience& patience) {
  return open(path, false, patience);
}

Result<Study> Study::open_or_create(const std::filesystem::path& path, const Patience& patience) {
  return open(path, true, patience);
}

Result<Study> Study::open(const std::filesystem::path& path, bool may_create,
                          const Patience& patience) try {
  std::error_code ignored;
  const bool exists = std::filesystem::exists(path, ignored);
  if (!exists && !may_create)
    return fail(Message("no-file", "There is no file \"%1\".").with(path_to_utf8(path)));
  // SQLite would take a very short file for an empty one, and write over it.
  if (exists && std::filesystem::file_size(path, ignored) != 0 && !is_at(path))
    return not_a_study(path);
  auto file = std::make_shared<StudyFile>(path, may_create, patience);
  EXPLORER_CHECK(transact(*file, TransactionBehavior::DEFERRED, [&](Database& database) {
    return may_create && is_blank(database) ? Result<void>() : check_study(path, database);
  }));
  return Study(std::move(file));
} catch (const SQLite::Exception& failure) {
  return tl::unexpected(explain_study_failure(path, failure));
}

void Study::set_patience(const Patience& patience) { file_->set_patience(patience); }

Result<StudyContents> Study::read() const {
  return transact(*file_, TransactionBehavior::DEFERRED,
                  [](Database& database) -> Result<StudyContents> {
                    return is_blank(database) ? StudyContents() : load_contents(database);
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
  return change(*file_, [&](Database& database) {
    return adopt_settings(database, settings, false).map([&] { store_waiting(database, flops); });
  });
}

Result<void> Study::add(const std::vector<StudyFlop>& flops, bool mix) {
  return change(*file_, [&](Database& database) { return add_flops(database, flops, mix); });
}

Result<void> Study::merge(const std::vector<StudyContents>& others, bool mix) {
  return change(*file_, [&](Database& database) -> Result<void> {
    for (const StudyContents& other : others) {
      const Result<void> adopted =
          other.settings ? adopt_settings(database, *other.settings, mix) : Result<void>();
      if (!adopted && !mix) return fail("mix", Message(adopted.error().cause).as(Fault::unlike));
      // Flops that wait for other settings would be computed under the wrong ones here.
      if (adopted) store_waiting(database, other.waiting);
      EXPLORER_CHECK(add_flops(database, other.done, mix));
    }
    return {};
  });
}

}  // namespace explorer::holdem
