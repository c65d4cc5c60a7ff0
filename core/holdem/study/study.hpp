#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>

#include "core/holdem/study/flop_list.hpp"
#include "core/holdem/study/study_flop.hpp"

namespace explorer::holdem {

class StudyFile;

// How long to wait while another program has the study locked.
struct Patience {
  std::chrono::milliseconds limit = std::chrono::minutes(1);
  std::stop_token stop;
};

struct StudyContents {
  std::optional<StudySettings> settings;  // None if only reports have filled it.
  std::vector<StudyFlop> done;            // Highest flop first.
  FlopList waiting;

  // Warnings about the flops that a regression would lack.
  std::vector<Message> gaps() const;
};

// Many flops' turn rows in one SQLite file; docs/file-formats.md has its tables. Each change is one
// transaction, and other processes may read or write the file meanwhile.
class Study {
 public:
  static constexpr int kVersion = 1;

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

  // Adds finished flops, all or none. Unless `mix`, they must share the basis of those there.
  Result<void> add(const std::vector<StudyFlop>& flops, bool mix = false);

  // Adds all that other studies have, all or none. Doing it again changes nothing. With `mix`, a
  // study of other settings gives its finished flops.
  Result<void> merge(const std::vector<StudyContents>& others, bool mix = false);

 private:
  explicit Study(std::shared_ptr<StudyFile> file) : file_(std::move(file)) {}
  static Result<Study> open(const std::filesystem::path& path, bool may_create,
                            const Patience& patience);

  std::shared_ptr<StudyFile> file_;
};

// Refuses ranges that could meet on no flop, and a game that the study's file cannot state.
Result<void> validate(const StudySettings& settings);

struct StudyProgress {
  int done = 0;
  int total = 0;
  double seconds_left = 0;
};

// Computes the waiting flops, or those of them in `only` if it has any, committing each as it
// finishes. After a stop or a failure, running again goes on from there.
Result<void> run_study(Study& study, const FlopList& only, double most_megabytes,
                       const std::function<void(const StudyFlop&, const StudyProgress&)>& finished,
                       std::stop_token stop = {});

}  // namespace explorer::holdem
