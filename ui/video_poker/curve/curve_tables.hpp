#pragma once

#include <QCoreApplication>
#include <functional>

#include "ui/design/tables/table.hpp"
#include "ui/models/video_poker/curve_model.hpp"

namespace explorer::ui {

struct CurveTables {
  Q_DECLARE_TR_FUNCTIONS(CurveTables)

 public:
  static constexpr int kChangesColumn = 5;

  // Its last column is left blank, for `changes`.
  static Table strategies(const Play& play, const std::vector<double>& values);
  static Cell changes(const std::vector<video_poker::Change>& changes);
  static QString explained(const video_poker::Change& change);  // In plain words, with an example.

  static Table overtakes(const video_poker::Game& game,
                         const std::vector<video_poker::Overtake>& overtakes);
};

}  // namespace explorer::ui
