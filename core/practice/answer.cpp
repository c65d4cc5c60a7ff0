#include "core/practice/answer.hpp"

#include <fmt/chrono.h>

namespace explorer::practice {

std::string to_string(Time time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch();
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time_t{seconds.count()}));
}

}  // namespace explorer::practice
