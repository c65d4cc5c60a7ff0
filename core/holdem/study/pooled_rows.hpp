#pragma once

#include <span>
#include <string>

#include "core/holdem/study/pool.hpp"

namespace explorer::holdem {

// Every turn of the flops that the model's filter keeps, as CSV with a header and no rounding. Its
// columns are those of `study export --csv`.
std::string pooled_rows_csv(std::span<const StudyFlop* const> flops, const Model& model);

}  // namespace explorer::holdem
