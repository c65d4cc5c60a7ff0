#pragma once

#include <QWidget>
#include <optional>

#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"

class QTabWidget;

namespace explorer::ui {

class Figure;
struct Sheet;

// The shape of every tab: inputs on the left, headline figures on top, views below them.
class Page : public QWidget {
  Q_OBJECT

 public:
  Inputs& inputs() { return inputs_; }
  QTabWidget* views() const { return views_; }

  // The strategy card for paper, on a tab that has one. It may come later, or not at all if there
  // is no result yet.
  using CardUse = std::function<void(const Sheet&)>;
  virtual bool has_card() const { return false; }
  virtual void make_card(const CardUse& /*use*/) {}

  // One that holds up the whole tab, or else the view in front.
  const Field* bad_field_in_sight() const;

 protected:
  Page();
  void arrange(QWidget* panel, std::initializer_list<Figure*> figures);
  void add_view(QWidget* view, const QString& title);

  QWidget* results() const { return results_; }

  // The tab's results need the fields of its panel, and of whatever is added here.
  void depend_on(const QWidget* part) { needed_parts_.push_back(part); }
  const Field* bad_field() const;
  // Whether a bad field holds up new results. If so, `resume` is called once none does.
  bool must_wait();
  virtual void resume() = 0;

 private:
  void follow_fields();

  Inputs inputs_;
  std::vector<const QWidget*> needed_parts_;
  bool is_waiting_ = false;
  QWidget* headline_;
  QWidget* results_;
  QTabWidget* views_;
};

// A view that redraws for a new scene only while it can be seen, and its fields can be read.
template <typename Scene>
class SceneView : public QWidget {
 public:
  void set_scene(Scene scene) {
    scene_ = std::move(scene);
    invalidate();
  }

 protected:
  virtual void refresh(const Scene& scene) = 0;

  void invalidate() {
    outdated_ = !scene_ || !isVisible() || find_bad_field(*this) != nullptr;
    if (!outdated_) refresh(*scene_);
  }
  const std::optional<Scene>& scene() const { return scene_; }

  void showEvent(QShowEvent* /*event*/) override {
    if (outdated_) invalidate();
  }

 private:
  std::optional<Scene> scene_;
  bool outdated_ = true;
};

}  // namespace explorer::ui
