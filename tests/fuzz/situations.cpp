// Whatever describes a hold'em game: the library, a PioSOLVER tree and a study's settings.

#include "core/holdem/situations/library.hpp"
#include "core/holdem/situations/pio_tree.hpp"
#include "core/holdem/study/study_settings.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  if (const auto text = parse_library(input).and_then(library_to_json))
    require(parse_library(*text).and_then(library_to_json) == text.value());
  if (const auto tree = read_pio_tree(input)) require(tree->situation.spot.pot > 0);
  if (const auto settings = StudySettings::parse(input))
    require(StudySettings::parse(settings->text()).value().text() == settings->text());
}
