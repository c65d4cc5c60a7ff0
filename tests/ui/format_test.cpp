#include <gtest/gtest.h>

#include "ui/common/format.hpp"
#include "ui/design/charts/axis.hpp"

namespace explorer::test {

TEST(Format, AJapaneseHeaderNeverStartsALineWithAParticle) {
  EXPECT_EQ(ui::in_two_lines("2-4 のフォーカード").toStdString(), "2-4 の\nフォーカード");
  EXPECT_EQ(ui::in_two_lines("A のフォーカード＋2-4").toStdString(), "A のフォーカード\n＋2-4");
  EXPECT_EQ(ui::in_two_lines("Straight flush").toStdString(), "Straight\nflush");
}

TEST(Format, AShortAxisStillShowsItsScale) {
  QStringList labels;
  for (const ui::Tick& tick : ui::round_ticks("%")(-0.38, 0.49, 4)) labels << tick.label;
  EXPECT_EQ(labels.join(' ').toStdString(), "-0.2% 0.0% 0.2% 0.4%");
}

}  // namespace explorer::test
