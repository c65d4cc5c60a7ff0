#include "core/holdem/study/study.hpp"

#include <SQLiteCpp/Transaction.h>

#include "core/common/database_file.hpp"
#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "core/holdem/game/matchup.hpp"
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
    migrate_tables(database);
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
  store_seats(database, settings.seats);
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
    const std::optional<StudyFlop> earlier = load_finished(database, flop.table.flop);
    // Two CPUs may round differently, so two solves under the same settings need not be identical.
    const bool solved_twice = earlier && flop.source == "solver" && earlier->basis == flop.basis;
    if (earlier && !solved_twice && !same_rows(earlier->table, flop.table))
      return fail(conflicting_rows(flop.table.flop));
    const bool is_finer = solved_twice && flop.accuracy && flop.accuracy != earlier->accuracy &&
                          flop.exploitability_percent < earlier->exploitability_percent;
    if (is_finer) clear_finished(database, flop.table.flop);
    if (!earlier || is_finer) store_finished(database, flop);
  }
  return {};
}

Result<void> check_study(const std::filesystem::path& path, Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() != kStudyApplicationId)
    return not_a_study(path);
  if (const int version = database.execAndGet("PRAGMA user_version").getInt();
      version > Study::kVersion) {
    return fail(path_to_utf8(path), newer_file(version, Study::kVersion));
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
    found.push_back(
        Message("empty-flops",
                "Flops with no turn rows, because the ranges cannot meet or the line is "
                "hardly ever played: %1, such as %2.")
            .with(empty, to_string(std::ranges::find_if(done, is_empty)->table.flop)));
  }
  return found;
}

FlopList StudyContents::all_flops() const {
  FlopList all = waiting;
  for (const StudyFlop& flop : done) all.push_back({flop.table.flop, flop.weight});
  std::ranges::sort(all, std::greater(), &WeightedFlop::flop);
  return all;
}

Result<void> StudyContents::check_has(const std::vector<Flop>& flops) const {
  const FlopList all = all_flops();
  for (const Flop& flop : flops) {
    if (std::ranges::count(all, flop, &WeightedFlop::flop) > 0) continue;
    const Message missing =
        Message("flop-not-in-study", "The study has no flop %1.").with(to_string(flop));
    const auto alike = std::ranges::find(
        all, suit_class(flop), [](const WeightedFlop& entry) { return suit_class(entry.flop); });
    return fail(alike == all.end()
                    ? missing
                    : Message("flop-not-in-study", "%1 It has %2, which is alike but for suit.")
                          .with(missing, to_string(alike->flop)));
  }
  return {};
}

Result<StudySettings> StudyContents::solver_settings() const {
  if (settings && !settings->equity_only) return *settings;
  return fail(Message("study-not-solved",
                      "This takes a study that was solved here. One of reports or of equities "
                      "alone has no game to solve."));
}

FlopList playable_flops(const StudySettings& settings, FlopList flops) {
  std::erase_if(flops, [&](const WeightedFlop& entry) {
    return !Matchup::make(entry.flop.set(), settings.spot.oop, settings.spot.ip);
  });
  return flops;
}

Result<void> Study::plan(const StudySettings& settings, const FlopList& flops) {
  EXPLORER_CHECK(validate(settings));
  return change(*file_, [&](Database& database) {
    return adopt_settings(database, settings, false).map([&] { store_waiting(database, flops); });
  });
}

Result<void> Study::add(const std::vector<StudyFlop>& flops, Consent consent) {
  return change(*file_, [&](Database& database) {
    for (const StudyFlop& flop : flops) {
      if (consent.replace) clear_finished(database, flop.table.flop);
    }
    return add_flops(database, flops, consent.mix);
  });
}

Result<void> Study::remove(const std::vector<Flop>& flops) {
  return change(*file_, [&](Database& database) {
    return load_contents(database).check_has(flops).map([&] {
      for (const Flop& flop : flops) erase_flop(database, flop);
    });
  });
}

Result<void> Study::add_values(const GameValues& values) {
  return change(*file_, [&](Database& database) -> Result<void> {
    store_values(database, values);
    return {};
  });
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
      if (adopted) store_values(database, other.values);
    }
    return {};
  });
}

}  // namespace explorer::holdem
