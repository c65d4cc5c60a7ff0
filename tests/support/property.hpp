#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <ranges>
#include <sstream>

#include "tests/support/skip.hpp"

#ifdef EXPLORER_HAS_RAPIDCHECK
#include <rapidcheck.h>
#endif

namespace explorer::test {

#ifdef EXPLORER_HAS_RAPIDCHECK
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
#else
// MSYS2 and Homebrew do not have RapidCheck. The properties there compile, and are skipped.
template <typename Property>
void check_property(int /*cases*/, Property /*property*/) {
  skip_the_rest("Properties need RapidCheck.");
}
inline int any_int(int /*low*/, int /*high*/) { throw std::logic_error("not within a property"); }
#define RC_ASSERT(condition) static_cast<void>(condition)
#define RC_PRE(condition) static_cast<void>(condition)
#endif

inline bool any_bool() { return any_int(0, 1) == 1; }

template <typename Choices>
auto any_one_of(const Choices& choices) {
  return choices[any_int(0, static_cast<int>(std::ssize(choices)) - 1)];
}

// Runs `check` on every instruction set that this machine has, the plainest first. That is the
// scalar one with Debian 12's Highway; later ones start at SSE2.
template <typename Check>
void for_each_vector_target(Check check) {
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  ASSERT_GE(targets.back(), HWY_STATIC_TARGET);
  for (const std::int64_t target : std::views::reverse(targets)) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace explorer::test
