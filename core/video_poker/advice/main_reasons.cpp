#include "core/video_poker/advice/main_reasons.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>

namespace explorer::video_poker {

std::map<double, Overtake> main_reasons(const Reasons& reasons, const std::vector<double>& values) {
  std::map<double, Overtake> found;
  double low = 0;
  for (const double value : values) {
    const auto overtakes = reasons.between(std::exchange(low, value), value, 0);
    if (!overtakes.empty()) found[value] = overtakes.front();
  }
  return found;
}

std::vector<Overtake> biggest_reasons(const std::map<double, Overtake>& reasons, std::size_t most) {
  std::vector<Overtake> ranked;
  ranked.reserve(reasons.size());
  for (const auto& [value, overtake] : reasons) ranked.push_back(overtake);
  std::ranges::stable_sort(ranked, std::greater(), &Overtake::royal_chance_added);
  std::set<std::string> seen;
  std::erase_if(ranked, [&](const Overtake& overtake) {
    return seen.size() == most || !seen.insert(overtake.text.text()).second;
  });
  return ranked;
}

}  // namespace explorer::video_poker
