#include "app/cli/study_options.hpp"

namespace explorer::cli {

Command study_status() {
  return {
      "study status", "How far a study is", {study_file_option()}, [](const Arguments& arguments) {
        return open_study(arguments, false).and_then(status_of);
      }};
}

}  // namespace explorer::cli
