#include "app/cli/study_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_remove(const Arguments& arguments) {
  EXPLORER_TRY(const std::vector<holdem::Flop> flops, read_named_flops(arguments));
  EXPLORER_TRY(holdem::Study study, open_study(arguments, false));
  EXPLORER_CHECK(study.remove(flops));
  return status_of(study);
}

}  // namespace

Command study_remove() {
  return {"study remove",
          "Take flops out of a study for good, all or none",
          {study_file_option(), {"FLOP", "CARDS", "Such as Ks7d2c", true, true}},
          run_remove};
}

}  // namespace explorer::cli
