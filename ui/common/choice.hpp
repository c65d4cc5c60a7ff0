#pragma once

#include <QComboBox>
#include <QStylePainter>

namespace explorer::ui {

// A dropdown whose items have keys that are the same in every language.
class Choice : public QComboBox {
  Q_OBJECT

 public:
  using Items = QList<std::pair<QString, QString>>;  // Key, then label.

  explicit Choice(const Items& items = {}) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(5);
    setMaxVisibleItems(20);
    set_items(items);
    connect(this, &QComboBox::currentIndexChanged, this, &Choice::chosen);
  }

  QString key() const { return currentData().toString(); }
  void choose(const QString& key) { setCurrentIndex(findData(key)); }

  // These two send no signal. New items keep the choice if its key is among them.
  void show_key(const QString& key) {
    const QSignalBlocker quiet(this);
    choose(key);
  }
  void set_items(const Items& items) {
    const QSignalBlocker quiet(this);
    const QString before = key();
    clear();
    for (const auto& [item, label] : items) addItem(label, item);
    setCurrentIndex(std::max(0, findData(before)));
  }

  // For a row with room to spare.
  Choice* fit_to_items() {
    setSizeAdjustPolicy(AdjustToContents);
    return this;
  }

 signals:
  void chosen();

 protected:
  // The placeholder names a state, such as an edited game, and must not look disabled.
  void paintEvent(QPaintEvent* /*event*/) override {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    if (currentIndex() < 0) option.currentText = placeholderText();
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
  }
};

}  // namespace explorer::ui
