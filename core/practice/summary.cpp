#include "core/practice/summary.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <map>

namespace explorer::practice {
namespace {

double gamma_quantile(double mean, double variance, double share) {
  if (variance <= 0) return mean;
  return boost::math::gamma_p_inv(mean * mean / variance, share) * variance / mean;
}

// Mistakes are few and of very different sizes, so a normal interval would be too narrow, and
// empty before the first. This is the gamma interval for a weighted sum of counts (Fay and Feuer,
// 1997), whose upper end allows for one mistake more than was seen.
Loss estimate_loss(std::span<const Answer> answers, int fresh) {
  constexpr double kTail = 0.025;
  double mean = 0;
  double variance = 0;
  double one_more = 0;
  for (const Answer& answer : answers) {
    const double part = answer.weight * answer.cost / fresh;
    mean += part;
    variance += part * part;
    one_more += answer.weight * answer.stake / fresh / fresh;
  }
  if (mean > 0) one_more = std::max(one_more, variance / mean);
  return {mean, gamma_quantile(mean, variance, kTail),
          gamma_quantile(mean + one_more, variance + one_more * one_more, 1 - kTail)};
}

std::vector<Leak> costliest_leaks(std::span<const Answer> answers, int fresh) {
  std::map<std::pair<std::string, std::string>, Leak> by_kind;
  for (const Answer& answer : answers) {
    if (answer.is_right && answer.cost == 0) continue;
    Leak& leak = by_kind[{answer.topic, answer.kind}];
    if (answer.cost >= leak.example.cost) leak.example = answer;
    ++leak.times;
    leak.loss += answer.weight * answer.cost / fresh;
  }
  std::vector<Leak> leaks;
  leaks.reserve(by_kind.size());
  for (const auto& [kind, leak] : by_kind) leaks.push_back(leak);
  std::ranges::stable_sort(leaks, std::greater(),
                           [](const Leak& leak) { return std::pair(leak.loss, leak.times); });
  leaks.resize(std::min(leaks.size(), Summary::kLeaks));
  return leaks;
}

}  // namespace

Summary summarize(std::span<const Answer> answers, std::optional<int> recent) {
  if (recent && *recent < std::ssize(answers)) answers = answers.last(*recent);
  Summary summary{.answers = static_cast<int>(answers.size())};
  for (const Answer& answer : answers) {
    summary.right += answer.is_right ? 1 : 0;
    summary.fresh += answer.is_review() ? 0 : 1;
  }
  if (summary.fresh == 0) return summary;
  summary.loss = estimate_loss(answers, summary.fresh);
  summary.leaks = costliest_leaks(answers, summary.fresh);
  return summary;
}

Progress progress_of(std::span<const Answer> answers) {
  constexpr int kLeastWindow = 50;
  constexpr int kMostPoints = 40;
  constexpr int kLeastStep = 5;
  const int count = static_cast<int>(answers.size());
  // Long histories get a longer window, in round numbers, or the line would be all noise.
  Progress progress{kLeastWindow * std::max(1, count / (8 * kLeastWindow))};
  const int step = std::max(kLeastStep, (count + kMostPoints - 1) / kMostPoints);
  for (int end = step; end < count + step; end += step) {
    const std::span so_far = answers.first(std::min(end, count));
    const Summary summary = summarize(so_far, progress.window);
    if (!summary.loss) continue;
    progress.points.push_back({static_cast<int>(so_far.size()), so_far.back().time,
                               summary.loss->value, 1.0 * summary.right / summary.answers});
  }
  return progress;
}

}  // namespace explorer::practice
