#include <gtest/gtest.h>

#include "ui/design/charts/label_room.hpp"

namespace explorer::test {

TEST(LabelRoom, ALabelKeepsOffLinesIfItCanAndOffLabelsAlways) {
  ui::LabelRoom room({QPolygonF({{0, 50}, {100, 50}, {100, 200}})});
  const QRectF on_the_level_part(10, 45, 30, 10);
  const QRectF on_the_upright_part(90, 100, 30, 10);
  const QRectF inside_the_bend(10, 100, 30, 10);
  const std::vector places{on_the_level_part, on_the_upright_part, inside_the_bend};
  const QPointF marker(5, 80);
  EXPECT_EQ(room.take(marker, places), inside_the_bend);
  EXPECT_EQ(room.take(marker, places), on_the_level_part);
  EXPECT_EQ(room.take(marker, places), std::nullopt);
  EXPECT_EQ(room.take(marker, {}), std::nullopt);
}

TEST(LabelRoom, NoTieRunsThroughALabel) {
  ui::LabelRoom room({});
  ASSERT_TRUE(room.take({20, 100}, {{10, 40, 60, 16}}));
  const QRectF on_its_tie(0, 70, 40, 16);
  const QRectF behind_it(40, 10, 40, 16);
  const QRectF clear(40, 110, 40, 16);
  EXPECT_EQ(room.take({50, 100}, {on_its_tie, behind_it, clear}), clear);
}

}  // namespace explorer::test
