#pragma once

#include <QWidget>
#include <vector>

namespace explorer::ui {

// What the colours of a table or a grid mean.
class Legend : public QWidget {
 public:
  struct Key {
    QColor color;  // None for words alone.
    QString meaning;
    bool is_scale = false;  // The whole of theme::heat, in place of one colour.

    bool operator==(const Key&) const = default;
  };

  Legend();
  void set_keys(const std::vector<Key>& keys);
  void set_scale(const QString& low, const QString& high) {
    set_keys({{{}, low}, {{}, high, true}});
  }

  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Key> keys_;
};

}  // namespace explorer::ui
