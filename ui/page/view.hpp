#pragma once

#include <QPushButton>

#include "ui/design/answers.hpp"
#include "ui/models/work.hpp"

class QLayout;
class QPushButton;
class QStackedLayout;

namespace explorer::ui {

// One question of a tab: its answer on top, and what explains it below. A view only shows a model
// and passes input to it, so it can be thrown away and made again.
class View : public QWidget {
  Q_OBJECT

 public:
  // In place of everything, until the next refresh: what the view lacks, and the click that gives
  // it.
  struct Need {
    QString sentence;
    QString reason;
    QString action;
    std::function<void()> act;
  };

  QWidget* headline() const { return headline_; }

  // Its page calls these for the view in front.
  void show_model();
  virtual void set_watched(bool watched);
  // Work that has only just begun is not dimmed, since that would flicker.
  virtual void dim_what_is_stale(bool spare_working);
  virtual Work* first_stale() const;
  virtual bool has_need() const;
  virtual void take_keyboard();  // It was called for by a key.

 protected:
  View();

  // Controls stand above the body, and stay while there is a need.
  void arrange(std::initializer_list<Part> answers, QLayout* body, QWidget* controls = nullptr);
  virtual void refresh() = 0;

  // These panels show this work's result: they dim while it is stale, and what is taken from them
  // says so under `subject`, which names the inputs that made the result.
  void follow(Work& work, std::vector<Panel*> panels, std::function<QString()> subject = {});

  // Slow work that it does not show, but that what it shows may rest on.
  void watch_too(Work& work) { watched_too_.push_back(&work); }

  void show_need(Need need);
  // For work that has never had a result. Slow work says meanwhile what is coming.
  void show_need_of(Work& work, const QString& coming = {});

 private:
  struct Followed {
    Work* work;
    std::vector<Panel*> panels;
    std::function<QString()> subject;
  };

  std::vector<Followed> followed_;
  std::vector<Work*> watched_too_;
  std::optional<Need> need_;
  QWidget* headline_;
  QStackedLayout* answers_;
  QStackedLayout* bodies_;
  Answer* need_sentence_;
  Note* need_reason_;
  QPushButton* need_action_;
};

}  // namespace explorer::ui
