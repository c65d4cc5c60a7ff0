#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <rapidcheck.h>

#include <ranges>
#include <sstream>

namespace explorer::test {

// Runs a RapidCheck property from a fixed seed.
template <typename Property>
void check_property(int cases, Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20261225;
  parameters.maxSuccess = cases;
  parameters.disableShrinking = true;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

// Within a property: a number from `low` to `high`, both included.
inline int any_int(int low, int high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}
inline bool any_bool() { return any_int(0, 1) == 1; }

// Runs `check` on every instruction set that this machine has, the scalar one first.
template <typename Check>
void for_each_vector_target(Check check) {
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  ASSERT_TRUE(targets.back() == HWY_SCALAR || targets.back() == HWY_EMU128);
  for (const std::int64_t target : std::views::reverse(targets)) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace explorer::test
