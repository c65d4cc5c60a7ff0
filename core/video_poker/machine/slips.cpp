#include "core/video_poker/machine/slips.hpp"

#include <cmath>

#include "core/video_poker/exact/hold_values.hpp"
#include "core/video_poker/machine/line_titles.hpp"

namespace explorer::video_poker {
namespace {

// The best machines pay under 102%, and under 104% with the meter at twice its start.
constexpr double kMostLikelyReturn = 1.05;

std::optional<Message> why_it_never_pays(const Analysis& analysis, std::size_t line) {
  const Game& game = analysis.game();
  const Message title = line_title(game, line);
  if (game.pay(game.lines[line]) == 0)
    return Message("line-pays-nothing", "The line for %1 pays nothing.").with(title);
  std::optional<std::size_t> rival;  // The least that one of its hands is paid on.
  const std::vector<LineSet>& outcomes = analysis.values().tables().outcomes();
  for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome) {
    if ((outcomes[outcome] >> line & 1U) == 0) continue;
    const std::size_t paid = analysis.values().paid_line(outcome);
    if (paid == line) return std::nullopt;
    if (!rival || game.pay(game.lines[paid]) < game.pay(game.lines[*rival])) rival = paid;
  }
  return rival ? Message("line-outpaid",
                         "The line for %1 can never pay, since %2 pays at least as much.")
                     .with(title, line_title(game, *rival))
               : Message("line-impossible",
                         "The line for %1 can never pay, since no hand of this deck makes it.")
                     .with(title);
}

// From four of a kind down, machines pay no less for a better hand.
std::optional<Message> why_it_is_out_of_order(const Game& game, const PayLine& line) {
  const auto is_plain = [](const PayLine& each) {
    return each.condition == Condition{each.condition.pattern} &&
           each.condition.pattern >= Pattern::quads;
  };
  for (const PayLine& lower : game.lines) {
    if (is_plain(line) && is_plain(lower) && lower.condition.pattern > line.condition.pattern &&
        game.pay(lower) > game.pay(line))
      return Message("line-out-of-order", "The line for %1 pays less than %2.")
          .with(line_title(line), line_title(lower));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Message> likely_slips(const Analysis& analysis) {
  std::vector<Message> slips;
  for (std::size_t line = 1; line < analysis.game().lines.size(); ++line) {
    std::optional<Message> cause = why_it_never_pays(analysis, line);
    if (!cause) cause = why_it_is_out_of_order(analysis.game(), analysis.game().lines[line]);
    if (cause) slips.push_back(*cause);
  }
  const double best = analysis.curve().best_return(analysis.game().royal());
  if (best > kMostLikelyReturn) {
    slips.push_back(
        Message("pays-too-much",
                "This table pays %1%, far more than machines do. Check the pays and the bet.")
            .with(std::round(1000 * best) / 10));
  }
  return slips;
}

}  // namespace explorer::video_poker
