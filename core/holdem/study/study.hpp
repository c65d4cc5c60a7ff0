#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <stop_token>

#include "core/holdem/simple/game_value.hpp"
#include "core/holdem/study/flop_list.hpp"
#include "core/holdem/study/study_flop.hpp"

namespace explorer::holdem {

class StudyFile;

// How long to wait while another program has the study locked.
struct Patience {
  std::chrono::milliseconds limit = std::chrono::minutes(1);
  std::stop_token stop;
};

// The study's game on one flop, but with only these choices for whoever bets there: "b33", or
// "x,b25,b33".
struct FlopGame {
  Flop flop;
  std::string choices;

  auto operator<=>(const FlopGame&) const = default;
};

using GameValues = std::map<FlopGame, GameValue>;

struct StudyContents {
  std::optional<StudySettings> settings;  // None if only reports have filled it.
  std::vector<StudyFlop> done;            // Highest flop first.
  FlopList waiting;
  GameValues values;  // To that player.

  // Warnings about the flops that a regression would lack.
  std::vector<Message> gaps() const;
  Result<void> check_has(const std::vector<Flop>& flops) const;
  FlopList all_flops() const;
  // For what takes more solves. A study of reports or of equities has none.
  Result<StudySettings> solver_settings() const;
};

// Those of a study's flops, done or waiting, on which its ranges can meet.
FlopList playable_flops(const StudySettings& settings, FlopList flops);

// What may be done to get flops into a study.
struct Consent {
  bool mix = false;      // Their basis need not be that of those there.
  bool replace = false;  // They take the place of the same flops.
};

// Many flops' turn rows in one SQLite file; docs/file-formats.md has its tables. Each change is one
// transaction, and other processes may read or write the file meanwhile. The first change to an
// older file brings it to this version.
class Study {
 public:
  static constexpr int kVersion = 2;

  // Whether the file is meant as a study, sound or not.
  static bool is_at(const std::filesystem::path& path);

  // A damaged or newer file is refused and left as it is.
  static Result<Study> open(const std::filesystem::path& path, const Patience& patience = {});
  // A new study is kept only once a change to it succeeds.
  static Result<Study> open_or_create(const std::filesystem::path& path,
                                      const Patience& patience = {});

  void set_patience(const Patience& patience);

  Result<StudyContents> read() const;

  // Adds flops to compute. It refuses settings other than the study's.
  Result<void> plan(const StudySettings& settings, const FlopList& flops);

  // Both are all or none.
  Result<void> add(const std::vector<StudyFlop>& flops, Consent consent = {});
  Result<void> remove(const std::vector<Flop>& flops);

  Result<void> add_values(const GameValues& values);

  // Adds all that other studies have, all or none. Doing it again changes nothing. With `mix`, a
  // study of other settings gives its finished flops.
  Result<void> merge(const std::vector<StudyContents>& others, bool mix = false);

 private:
  explicit Study(std::shared_ptr<StudyFile> file) : file_(std::move(file)) {}
  static Result<Study> open(const std::filesystem::path& path, bool may_create,
                            const Patience& patience);

  std::shared_ptr<StudyFile> file_;
};

}  // namespace explorer::holdem
