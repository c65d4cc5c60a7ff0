#include "ui/design/search_choice.hpp"

#include <QKeyEvent>
#include <QListWidget>
#include <QScreen>

#include "ui/design/field.hpp"
#include "ui/design/panel.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

bool has_every_word(const Choice::Item& item, const QString& search) {
  const QString text = (item.label + ' ' + item.key).normalized(QString::NormalizationForm_KC);
  return std::ranges::all_of(
      search.normalized(QString::NormalizationForm_KC).split(' ', Qt::SkipEmptyParts),
      [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

// The search keeps the focus, and passes the arrows to the list.
class SearchPopup : public Panel {
 public:
  SearchPopup(Choice& choice, std::vector<SearchChoice::Group> groups, Field* search,
              QListWidget* list)
      : Panel(column_of({search, {list, 1}}, tokens::kTight)),
        choice_(choice),
        groups_(std::move(groups)),
        list_(list) {
    setParent(&choice, Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusProxy(search);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(search, &Field::typed, this, [this, search] { list_matches(search->typed_text()); });
    connect(list, &QListWidget::itemClicked, this, &SearchPopup::take);
    list_matches(search->typed_text());
  }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
      take(list_->currentItem());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
      step(key == Qt::Key_Up ? -1 : 1);
    } else {
      Panel::keyPressEvent(event);
    }
  }

 private:
  QListWidgetItem* add_row(const QString& text) {
    auto* row = new QListWidgetItem(text, list_);
    row->setSizeHint({0, tokens::kRowHeight});
    return row;
  }

  void add_heading(const QString& text) {
    QListWidgetItem* row = add_row(text);
    row->setFlags(Qt::NoItemFlags);
    row->setFont(theme::font(tokens::kCaptionText, QFont::Bold));
    row->setForeground(theme::quiet_text());
  }

  void list_matches(const QString& search) {
    list_->clear();
    for (auto [heading, items] : groups_) {
      std::erase_if(items, [&](const Choice::Item& item) { return !has_every_word(item, search); });
      if (!items.empty()) add_heading(heading);
      for (const Choice::Item& item : items) {
        QListWidgetItem* row = add_row("    " + item.label);
        row->setData(Qt::UserRole, item.key);
        if (list_->currentItem() == nullptr || (search.isEmpty() && item.key == choice_.key()))
          list_->setCurrentItem(row);
      }
    }
    if (list_->count() == 0) add_heading(SearchChoice::tr("Nothing has that name."));
  }

  void step(int direction) {
    for (int row = list_->currentRow() + direction; row >= 0 && row < list_->count();
         row += direction) {
      if (list_->item(row)->flags() != Qt::NoItemFlags) return list_->setCurrentRow(row);
    }
  }

  void take(QListWidgetItem* row) {
    if (row == nullptr || row->flags() == Qt::NoItemFlags) return;
    close();
    choice_.choose(row->data(Qt::UserRole).toString());
  }

  Choice& choice_;
  std::vector<SearchChoice::Group> groups_;
  QListWidget* list_;
};

}  // namespace

void SearchChoice::set_groups(std::vector<Group> groups) {
  groups_ = std::move(groups);
  Items all;
  for (const Group& group : groups_) all.insert(all.end(), group.items.begin(), group.items.end());
  set_items(all);
}

void SearchChoice::keyPressEvent(QKeyEvent* event) {
  const QString typed = event->text();
  if (typed.isEmpty() || !typed.front().isLetterOrNumber() ||
      event->modifiers().testFlag(Qt::AltModifier)) {
    Choice::keyPressEvent(event);
  } else {
    open_with(typed);
  }
}

void SearchChoice::open_with(const QString& search) {
  constexpr QSize kSize(440, 480);
  emit opening();
  auto* field = new Field(objectName() + "-search");
  field->setAccessibleName(tr("Search"));
  field->setPlaceholderText(tr("Search"));
  field->show_text(search);
  auto* list = new QListWidget;
  list->setAccessibleName(accessibleName());
  auto* popup = new SearchPopup(*this, groups_, field, list);
  const QRect room = screen()->availableGeometry();
  QRect place(mapToGlobal(rect().bottomLeft()), kSize.boundedTo(room.size()));
  place.moveBottom(std::min(place.bottom(), room.bottom()));
  place.moveRight(std::min(place.right(), room.right()));
  popup->setGeometry(place);
  popup->show();
  list->scrollToItem(list->currentItem(), QListWidget::PositionAtCenter);
  field->setFocus();
  field->end(false);
}

}  // namespace explorer::ui
