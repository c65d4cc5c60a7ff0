#pragma once

#include <map>
#include <vector>

#include "core/video_poker/advice/card_deals.hpp"

namespace explorer::video_poker {

// A section's lines as kinds by number. The last is the last resort.
using NumberedLines = std::vector<std::vector<int>>;

// What comes of playing every deal of a section by its lines.
struct PlayedSection {
  struct Example {
    FiveCards cards;
    Hold hold = 0;
    Hold best = 0;
    double loss = 0;
  };
  struct Mistake {
    double loss = 0;
    Example worst;
  };
  struct Line {
    std::optional<Example> example;  // If it can, of a hand in which the line is right.
    bool needs_details = false;      // Else any hold of its name does as well.
  };

  double royal_chance = 0;
  std::vector<Line> lines;
  std::map<std::pair<int, int>, Mistake> mistakes;  // By the kind played and the best kind.
};

PlayedSection play_section(const CardDeals& deals, const NumberedLines& lines);

}  // namespace explorer::video_poker
