#pragma once

#include <gtest/gtest.h>

namespace explorer::test {

// Ends the test from within a helper. GoogleTest takes this exception as already reported.
[[noreturn]] inline void skip_the_rest(const char* reason) {
  [reason] { GTEST_SKIP() << reason; }();
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, reason});
}

}  // namespace explorer::test
