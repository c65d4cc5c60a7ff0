#pragma once

#include "app/cli/run.hpp"
#include "core/common/text.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// Those of made-up-own-factors.json. Tabs keep each rule one word.
inline constexpr auto kOraclesFactors =
    " --factor scare=over\tand\tnot\tflush --factor ace=rank:A\tand\tflop-suits:2 --factor "
    "wet=flush-draw\tor\tstraight\tand\tnot\tconnect";

// The words of `line` are apart by spaces.
inline Finished run_line(const std::string& line, const std::string& input = {}) {
  const auto words = split(line, " ");
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run({words.begin(), words.end()}, {in, out, err});
  return {status, out.str(), err.str()};
}

inline json json_of(const std::string& line, const std::string& input = {}) {
  const Finished finished = run_line(line + " --json", input);
  if (finished.status != 0) throw std::runtime_error(finished.err);
  return json::parse(finished.out);
}

inline void expect_refusal(const std::string& line, const std::string& quoted) {
  const Finished finished = run_line(line);
  EXPECT_EQ(finished.status, 2) << line;
  EXPECT_EQ(finished.out, "") << line;
  EXPECT_THAT(finished.err, HasSubstr(quoted)) << line;
}

}  // namespace explorer::test
