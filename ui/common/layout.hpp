#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <QWidget>
#include <functional>
#include <initializer_list>

class QGridLayout;

namespace explorer::ui {

// A widget or a layout, with its share of spare room. An empty one is a gap that takes the room.
struct Part {
  Part() = default;
  Part(QWidget* part, int share = 0) : widget(part), stretch(share) {}
  Part(QLayout* part, int share = 0) : layout(part), stretch(share) {}

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int stretch = 1;
};

QBoxLayout* row_of(std::initializer_list<Part> parts);
QBoxLayout* column_of(std::initializer_list<Part> parts);

// A label that names its widget, for people and for screen readers.
QWidget* label_for(QWidget* widget, const QString& text, const QString& tip = {});

QPushButton* button(const QString& id, const QString& text, QObject* context,
                    const std::function<void()>& action);

// Inputs under one another with their labels on the left. A Field's problem shows under it.
class Form : public QWidget {
 public:
  Form();

  void add(const QString& label, QWidget* input, const QString& tip = {});
  void add_wide(Part part);
  void add_heading(const QString& text);
  void set_row_visible(QWidget* input, bool visible);
  void set_spacing(int pixels);

 private:
  QGridLayout* grid_;
};

}  // namespace explorer::ui
