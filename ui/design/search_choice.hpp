#pragma once

#include "ui/design/choice.hpp"

namespace explorer::ui {

// A dropdown of many items. Its list has headings and a search, which looks at labels and keys.
class SearchChoice : public Choice {
  Q_OBJECT

 public:
  struct Group {
    QString heading;
    Items items;
  };

  using Choice::Choice;

  void set_groups(std::vector<Group> groups);
  void showPopup() override { open_with({}); }

 signals:
  void opening();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void open_with(const QString& search);

  std::vector<Group> groups_;
};

}  // namespace explorer::ui
