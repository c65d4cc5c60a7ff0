#pragma once

#include <QComboBox>
#include <vector>

namespace explorer::ui {

// A dropdown whose items have keys that are the same in every language.
class Choice : public QComboBox {
  Q_OBJECT

 public:
  struct Item {
    QString key;
    QString label;

    bool operator==(const Item&) const = default;
  };
  using Items = std::vector<Item>;

  explicit Choice(const QString& id, const Items& items = {});

  QString key() const { return currentData().toString(); }
  void choose(const QString& key);  // As the user would.

  // These send no signal. New items keep the choice if its key is among them.
  void show_key(const QString& key);
  void set_items(const Items& items);
  // In the open list, beside the item: what choosing it would do.
  void set_aside(const QString& key, const QString& aside);
  QString aside(const QString& key) const;

  Choice* fit_to_items();                 // For a row with room to spare.
  Choice* as_title(const QString& name);  // For a panel whose title picks what it shows.

  void showPopup() override;

 signals:
  void chosen();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Items items_;
};

}  // namespace explorer::ui
