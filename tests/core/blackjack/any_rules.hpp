#pragma once

#include "core/blackjack/setup.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test {

inline blackjack::Rules any_rules() {
  blackjack::Setup setup;
  for (const blackjack::Setting setting : blackjack::kSettings.values())
    setup = good(with_setting(setup, setting, any_one_of(usual_values(setting))));
  return setup.rules;
}

}  // namespace explorer::test
