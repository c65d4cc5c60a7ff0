#pragma once

#include "core/holdem/solver/solver.hpp"
#include "core/holdem/solver/traversal.hpp"

namespace explorer::holdem {

// A game, and how it would be laid out. It takes little memory.
struct Layout {
  static Result<Layout> make(const Spot& spot);

  double megabytes(Precision precision) const;
  Precision precision_for(const SolveOptions& options) const;

  Game game;
  Plan plan;
  Footprint footprint;
};

// A layout with its memory.
struct Engine {
  Engine(Layout laid_out, Precision precision, std::stop_token stop)
      : layout(std::move(laid_out)),
        boards(layout.game, layout.plan, precision, std::move(stop)),
        traversal(layout.game, layout.plan, boards) {}
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // A player's EV in chips, by the average strategy or by a best response.
  double value(Pass::Goal goal, Player player, std::stop_token stop) {
    return traversal.mean_value(traversal.run({goal, player}, std::move(stop)), player);
  }

  const Layout layout;
  Boards boards;
  Traversal traversal;
};

}  // namespace explorer::holdem
