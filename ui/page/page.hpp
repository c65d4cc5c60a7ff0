#pragma once

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>

#include "ui/design/sheet.hpp"
#include "ui/design/status_line.hpp"
#include "ui/models/tab_model.hpp"
#include "ui/page/view.hpp"

class QLayout;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace explorer::ui {

// The shape of every tab: inputs on the left, the answer on top, and the views below it.
class Page : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kMostViews = 6;

  int view_count() const;
  View& current_view() const;
  void show_view(const QWidget* view);
  void turn_view_by(int steps);

  // The names of the view in front and of the open sections.
  QStringList place() const;
  void go_to(const QStringList& place);
  // Brings a control into sight, wherever it is folded away.
  void reveal(QWidget* control);
  void show_field(const QString& input);
  // The view that is added last, with a question ready for the keyboard.
  void show_practice();

  // The strategy card for paper, on a tab that has one. It comes once it is of the inputs as they
  // are, and not at all if they are bad.
  using CardUse = std::function<void(const Sheet&)>;
  bool has_card() const { return card_ != nullptr; }
  void make_card(CardUse use);
  void print_card();
  void save_card();

 protected:
  // Views and sections are named "<name>.<their own>".
  Page(TabModel& model, const QString& name);

  void arrange(QWidget* inputs, QWidget* footer = nullptr);
  void add_view(const QString& name, const QString& title, View* view);
  // `work` gives what `make` needs.
  void offer_card(View* view, Work& work, std::function<Sheet()> make);
  QLayout* paper_actions();  // Links that print and save it.

  virtual void show_inputs() = 0;
  // A doubt about inputs that can be used, for the status line when it has nothing else to say.
  virtual QString caution() const { return {}; }
  // Whether a result is so near that painting the old one first would only delay it.
  virtual bool is_answer_near() const { return false; }

  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  struct PaperCard {
    View* view;
    Work* work;
    std::function<Sheet()> make;
    CardUse wanted_for;
  };

  QWidget* exports_link();
  void invalidate();
  void refresh();
  void watch(View* view);
  void show_status();
  void act_on_status();
  void hand_over_card();

  QTabBar* view_tabs_;
  QStackedWidget* headlines_;
  QStackedWidget* views_;
  StatusLine* status_;
  QScrollArea* scroller_;
  View* watched_ = nullptr;
  std::unique_ptr<PaperCard> card_;
  QTimer refresh_due_;
  QElapsedTimer working_for_;
  QTimer tick_;
};

}  // namespace explorer::ui
