#include <QScreen>
#include <QWheelEvent>
#include <cmath>

#include "tests/ui/window_test.hpp"
#include "ui/design/theme.hpp"

namespace explorer::test {
namespace {

// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
  const auto luminance = [](const QColor& color) {
    const auto linear = [](double level) {
      return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF()) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

}  // namespace

TEST(Colors, TextAndOutlinesHaveTheirContrastInBothSchemes) {
  using namespace ui::theme;
  for (const Scheme scheme : {Scheme::dark, Scheme::light}) {
    apply(scheme);
    std::vector<QColor> fills{surface(), ground(), soft_accent()};
    for (const QColor& behind : fills) {
      for (const QColor& ink : {accent(), error_text()}) EXPECT_GE(contrast(ink, behind), 4.5);
      EXPECT_GE(contrast(outline(), behind), 3);
    }
    for (const Hue hue : {Hue::blue, Hue::teal, Hue::purple, Hue::rose, Hue::slate})
      fills.push_back(over(tint(hue), surface()));
    for (const QColor& behind : fills) {
      for (const QColor& ink :
           {text(), quiet_text(), suit(Suit::clubs), suit(Suit::diamonds), suit(Suit::hearts)})
        EXPECT_GE(contrast(ink, behind), 4.5)
            << ink.name().toStdString() << " on " << behind.name().toStdString();
    }
    EXPECT_GE(contrast(on_best(), best()), 4.5);
  }
}

using Look = WindowTest;

TEST_F(Look, EveryViewFitsALaptopInBothLanguages) {
  choose("preset", "vegas-strip");
  choose("surrender", "early");
  window_->models().blackjack.betting.rounds.type("1000000");
  choose("upcard", "T");
  paste("hand", "T,T");
  open_tab(2);
  use_small_ranges();
  trigger("solve-flop");
  window_->open(
      QString::fromStdString(home_.write("a.study", data_bytes("version-1/turns.study"))));
  window_->resize(1280, 640);
  for (const char* language : {"language-en", "language-ja"}) {
    trigger(language);
    for (int tab = 0; tab < 3; ++tab) {
      open_tab(tab);
      for (int view = 0; view < page().view_count(); ++view) {
        trigger("next-view");
        expect_view_fits();
      }
    }
  }
}

TEST_F(Look, SoDoesEverythingThatAStudyShows) {
  open_tab(2);
  use_small_ranges();
  paste("oop-turn-bets", "50,100");
  paste("raises", "none");
  paste("oop-river-bets", "none");
  paste("accuracy", "5");
  paste("own-rule", "flush-draw");
  ui::TurnModel& turn = window_->models().turn;
  turn.studies.study.start(QString::fromStdString(home_.path("a.study")),
                           good(turn.study_settings(false)), holdem::sample_flops(12, 1));
  window_->resize(1280, 640);
  paste("cost-accuracy", "5");
  choose("compare", "suits");
  choose("study-detail", "flop-rules");
  settle();
  turn.studies.flop_rules.solve_the_rest();
  choose("study-detail", "board-cost");
  settle();
  turn.board_cost.cost.resume();
  for (const char* language : {"language-en", "language-ja"}) {
    trigger(language);
    for (const auto& [key, detail] : turn.studies.detail.options()) {
      choose("study-detail", key);
      settle();
      EXPECT_TRUE(QTest::qWaitFor([&] { return !page().current_view().has_need(); }))
          << key.toStdString();
      expect_view_fits();
    }
  }
}

TEST_F(Look, VideoPokersOtherChartsFitWithEveryInputInUse) {
  open_tab(1);
  window_->resize(1280, 640);
  choose("money-unit", "yen");
  press("chase-royal");
  for (const auto& [field, typed] : {std::pair("session-hands", "50"),
                                     {"coin", "20"},
                                     {"hands-at-once", "3"},
                                     {"cash-back", "0.5"},
                                     {"doubles", "2"}})
    paste(field, typed);
  for (const char* language : {"language-en", "language-ja"}) {
    trigger(language);
    for (const auto& [choice, key] : {std::pair("curve-chart", "wheel"),
                                      {"bankroll-chart", "waiting"},
                                      {"bankroll-chart", "tournament"}}) {
      choose(choice, key);
      settle();
      expect_view_fits();
    }
  }
}

TEST_F(Look, TheWindowOpensNoLargerThanTheScreen) {
  const ui::MainWindow another(runner_);
  EXPECT_TRUE(another.screen()->availableGeometry().contains(another.rect()));
}

TEST_F(Look, TheWheelChangesOnlyAControlThatHasTheFocus) {
  auto* upcard = find<ui::Choice>("upcard");
  const auto roll = [upcard] {
    QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(upcard, &wheel);
  };
  roll();
  EXPECT_EQ(upcard->key(), "5");
  window_->activateWindow();
  upcard->setFocus();
  wait_until([upcard] { return upcard->hasFocus(); });
  roll();
  EXPECT_EQ(upcard->key(), "6");
}

}  // namespace explorer::test
