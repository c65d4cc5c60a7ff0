#pragma once

#include <memory>
#include <optional>

#include "core/video_poker/advice/reasons.hpp"
#include "ui/common/page.hpp"

namespace explorer::ui {

// What every view of the video poker tab shows.
struct PokerScene {
  video_poker::Analysis analysis;  // With the royal at the progressive.
  double strategy_royal = 0;
  std::optional<video_poker::Analysis> pinned;
  std::shared_ptr<const video_poker::Reasons> reasons;  // They come a moment after the curve.

  const video_poker::Game& game() const { return analysis.game(); }
  const video_poker::Curve& curve() const { return analysis.curve(); }
  double royal() const { return game().royal(); }
  const video_poker::Step& chosen() const { return curve().at(strategy_royal); }
  const video_poker::Step& best() const { return curve().at(royal()); }
  double payout(const video_poker::Step& step) const {
    return curve().expected_return(step, royal());
  }
  QString title() const;  // The game and its two values.
};

class PokerView : public SceneView<PokerScene> {
  Q_OBJECT

 signals:
  void strategy_picked(double strategy_royal);
  void hand_picked(const explorer::video_poker::FiveCards& cards);
};

}  // namespace explorer::ui
