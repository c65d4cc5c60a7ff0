#include "app/cli/study_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_merge(const Arguments& arguments) {
  std::vector<holdem::StudyContents> parts;
  for (const std::string& path : arguments.texts("PART")) {
    EXPLORER_TRY(parts.emplace_back(), read_study(path));
  }
  EXPLORER_TRY(holdem::Study study, open_study(arguments, true));
  EXPLORER_CHECK(with_mix_hint(study.merge(parts, arguments.has("--mix"))));
  return status_of(study);
}

}  // namespace

Command study_merge() {
  return {"study merge",
          "Add other studies, such as shards, to a study, all or none",
          {study_file_option(), {"PART", "PATH", "Studies", true, true}, mix_option()},
          run_merge};
}

}  // namespace explorer::cli
