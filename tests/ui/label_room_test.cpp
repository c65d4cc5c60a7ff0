#include <gtest/gtest.h>

#include "ui/design/charts/label_room.hpp"

namespace explorer::test {

TEST(LabelRoom, ALabelKeepsOffLinesIfItCanAndOffLabelsAlways) {
  ui::LabelRoom room({QPolygonF({{0, 50}, {100, 50}, {100, 200}})});
  const QRectF on_the_level_part(10, 45, 30, 10);
  const QRectF on_the_upright_part(90, 100, 30, 10);
  const QRectF inside_the_bend(10, 100, 30, 10);
  const std::vector places{on_the_level_part, on_the_upright_part, inside_the_bend};
  EXPECT_EQ(room.take(places), inside_the_bend);
  EXPECT_EQ(room.take(places), on_the_level_part);
  EXPECT_EQ(room.take(places), std::nullopt);
  EXPECT_EQ(room.take({}), std::nullopt);
}

}  // namespace explorer::test
