#pragma once

#include <map>

#include "core/holdem/factors.hpp"
#include "ui/models/input.hpp"
#include "ui/models/inputs.hpp"

namespace explorer::ui {

// A tick for each of some factors, stored as the prefix and the factor's name.
class FactorFlags {
 public:
  FactorFlags(Inputs& inputs, const QString& prefix, holdem::Factor left_out,
              holdem::FactorSet ticked) {
    for (const holdem::Factor factor : holdem::kFactors) {
      if (factor != left_out)
        flags_.try_emplace(factor, inputs, prefix + qt_text(to_string(factor)), ticked.has(factor));
    }
  }

  std::map<holdem::Factor, Flag>& all() { return flags_; }

  holdem::FactorSet value() const {
    holdem::FactorSet ticked;
    for (const auto& [factor, flag] : flags_) ticked.set(factor, flag.value());
    return ticked;
  }

 private:
  std::map<holdem::Factor, Flag> flags_;
};

}  // namespace explorer::ui
