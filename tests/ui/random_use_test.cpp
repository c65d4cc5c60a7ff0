#include <QAbstractItemModel>
#include <QCheckBox>
#include <QSlider>

#include "tests/ui/window_test.hpp"

namespace explorer::test {

// Changes inputs far faster than the results can follow.
class RandomUse : public WindowTest {
 protected:
  int below(qsizetype count) { return static_cast<int>(random_() % count); }

  template <typename Widget>
  Widget* any() {
    const auto widgets = page().findChildren<Widget*>();
    return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
  }

  void type_something() {
    const QStringList texts{"",       "0",    "1",     "3",      "7",      "25",
                            "80",     "4000", "-1",    "1e99",   "6:5",    "junk",
                            "A,5",    "8,8",  "T,6,2", "AsQdJh", "7c7d7h", "9s8s2d",
                            "QQ+,AK", "AsAd", "35,70", "2.5x",   "５０",   "Th Jh Qh Kh 2c"};
    any<ui::Field>()->setText(texts[below(texts.size())]);
  }

  void choose_something() {
    auto* choice = any<ui::Choice>();
    if (choice->count() == 0) return;
    choice->setCurrentIndex(below(choice->count()));
    emit choice->activated(choice->currentIndex());
  }

  void click_a_cell() {
    auto* table = any<ui::TableView>();
    const QAbstractItemModel* model = table->model();
    if (!table->isVisible() || model->rowCount() == 0) return;
    const QModelIndex index = model->index(below(model->rowCount()), below(model->columnCount()));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
  }

  void click_a_card() {
    auto* cards = any<ui::PlayingCards>();
    if (!cards->isVisible() || cards->faces().empty()) return;
    QTest::mouseClick(cards, Qt::LeftButton, {},
                      cards->place_of(below(std::ssize(cards->faces()))).center());
  }

  void practise() {
    page().show_practice();
    QTest::qWait(below(8));
    const QStringList ids{"reply-1", "reply-2", "claim-3", "draw", "count-go", "open-analyzer"};
    for (int press = 0; press < 4; ++press) {
      auto* button = page().findChild<QAbstractButton*>(ids[below(ids.size())]);
      if (button != nullptr) button->click();
    }
  }

  // Notes the views in sight, and then changes things under them.
  void disturb_views(QSet<const ui::View*>& seen) {
    QTest::qWait(5);
    for (const ui::View* view : page().findChildren<ui::View*>()) {
      if (view->isVisible()) seen << view;
    }
    for (int change = 0; change < 25; ++change) {
      change_an_input();
      QTest::qWait(below(3));
    }
  }

  void change_something() {
    switch (below(7)) {
      case 0:
        if (below(2) == 0) {
          window_->tabs().bar().setCurrentIndex(below(3));
        } else {
          page().turn_view_by(below(page().view_count()));
        }
        break;
      case 1:
        practise();
        break;
      default:
        change_an_input();
    }
  }

  void change_an_input() {
    switch (below(10)) {
      case 0:
        if (auto* box = any<QCheckBox>()) box->click();
        break;
      case 1:
        if (auto* slider = any<QSlider>())
          slider->setValue(slider->minimum() + below(slider->maximum() - slider->minimum() + 1));
        break;
      case 2:
        window_->findChild<QAction*>(below(2) == 0 ? "undo" : "redo")->trigger();
        break;
      case 3:
      case 4:
        click_a_cell();
        break;
      case 5:
      case 6:
        choose_something();
        break;
      case 7:
        click_a_card();
        break;
      default:
        type_something();
    }
  }

  std::mt19937 random_{20'261'225};
};

TEST_F(RandomUse, EndsOnTheFiguresOfAFreshComputation) {
  for (int round = 0; round < 2; ++round) {
    for (int change = 0; change < 1000; ++change) {
      change_something();
      if (below(8) == 0) QTest::qWait(below(4));
    }
    // Inputs that are refused leave earlier figures, and the study's are no input.
    for (ui::Field* field : window_->findChildren<ui::Field*>()) {
      for (const char* text : {"", "25", "Qh 9h 4c", "hi-lo"}) {
        if (!field->problem().isEmpty()) field->type_text(text);
      }
    }
    window_->tabs().go_to({"blackjack", "blackjack.grid", "video-poker.curve", "turn.cards"});
    for (const char* hand : {"", "A,7"}) paste("hand", hand);
    choose("decks", QString::number(round + 2));
    open_tab(2);
    paste("flop", "Qh 9h 4c");
    settle();
    // So does a range that can be read, but is empty or meets no opponent.
    if (window_->models().turn.equities.is_stale()) use_small_ranges();
    open_tab(1);
    const auto figures = headline_figures();
    const ui::Workspace inputs = window_->models().inputs();
    ASSERT_TRUE(window_->close());
    reopen();
    ASSERT_EQ(window_->models().inputs(), inputs);
    EXPECT_EQ(headline_figures(), figures);
  }
}

TEST_F(RandomUse, ReachesEveryView) {
  QSet<const ui::View*> seen;
  for (int tab = 0; tab < 3; ++tab) {
    window_->tabs().bar().setCurrentIndex(tab);
    for (int view = 0; view < page().view_count(); ++view) {
      const QStringList place = page().place();
      disturb_views(seen);
      // Some views hold several, of which one of these picks.
      for (const char* id : {"study-detail", "practice-drill"}) {
        auto* choice = page().current_view().findChild<ui::Choice*>(id);
        for (int index = 0; choice != nullptr && index < choice->count(); ++index) {
          window_->tabs().bar().setCurrentIndex(tab);
          page().go_to(place);
          choice->setCurrentIndex(index);
          emit choice->activated(index);
          disturb_views(seen);
        }
      }
      window_->tabs().bar().setCurrentIndex(tab);
      page().go_to(place);
      page().turn_view_by(1);
    }
  }
  for (const ui::View* view : window_->findChildren<ui::View*>())
    EXPECT_TRUE(seen.contains(view)) << view->metaObject()->className();
}

TEST_F(RandomUse, TheWindowClosesInMidSolve) {
  for (const int delay : {0, 30, 600}) {
    trigger("solve-flop", false);
    QTest::qWait(delay);
    ASSERT_FALSE(runner_.is_idle());
    ASSERT_TRUE(window_->close());
    window_.reset();
    EXPECT_TRUE(runner_.is_idle());
    reopen();
  }
}

}  // namespace explorer::test
