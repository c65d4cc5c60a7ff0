// Studies and practice histories.

#include "core/holdem/study/study.hpp"
#include "core/practice/history.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/input_file.hpp"

void fuzz(std::string_view input) {
  using namespace explorer;
  const InputFile file(input);
  if (const auto contents = holdem::Study::open(file.path()).and_then(&holdem::Study::read)) {
    for (const holdem::StudyFlop& flop : contents->done) {
      for (const holdem::Measure measure : holdem::kMeasures)
        require(!std::isnan(flop.table.mean()[measure].value_or(0)));
    }
  }
  if (const auto entries = practice::read_history(file.path())) {
    for (const practice::Entry& entry : *entries) require(entry.subject != nullptr);
  }
}
