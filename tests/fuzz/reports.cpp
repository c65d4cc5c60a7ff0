#include <cmath>

#include "core/holdem/study/study_flop.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  std::ignore = preview_report(input);
  const ReportOptions corrected{.flop = *parse_flop("Ks7d2c"),
                                .player = Player::ip,
                                .roles = *parse_column_roles("card,equity,ev,bet,bet,check")};
  for (const ReportOptions& options : {ReportOptions(), corrected}) {
    for (const StudyFlop& flop :
         flops_of(read_report(input, options).value_or(Report()), options.player)) {
      for (const Measure measure : kMeasures)
        require(std::isfinite(flop.table.mean()[measure].value_or(0)));
    }
  }
}
