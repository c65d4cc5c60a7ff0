#pragma once

// The cases of tests/data/faults/cases.json, which the command line and the window both run.

#include <regex>

#include "tests/support/test_data.hpp"

namespace explorer::test {

inline std::string fault_path(const std::string& name) { return data_path("faults/" + name); }

// Those that have this key.
inline std::vector<json> fault_cases(const std::string& key) {
  std::vector<json> cases;
  for (const json& fault : reference("faults/cases")) {
    if (fault.contains(key)) cases.push_back(fault);
  }
  return cases;
}

inline bool gives_the_cause(const std::string& message, const json& fault) {
  return std::regex_search(message, std::regex(fault["refused"].get<std::string>()));
}

}  // namespace explorer::test
