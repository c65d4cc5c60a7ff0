#include "ui/design/search_choice.hpp"

#include <QKeyEvent>
#include <QListWidget>
#include <QScreen>

#include "ui/design/field.hpp"
#include "ui/design/panel.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

QStringList words_of(const QString& text) {
  return text.normalized(QString::NormalizationForm_KC).split(' ', Qt::SkipEmptyParts);
}

// A word that is typed twice must be there twice.
bool has_every_word(QString text, const QStringList& words) {
  return std::ranges::all_of(words, [&](const QString& word) {
    const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
    if (at >= 0) text.replace(at, word.size(), ' ');
    return at >= 0;
  });
}

// By its label, its key, or its label's initials.
bool is_found(const Choice::Item& item, const QStringList& words) {
  const QStringList label = words_of(item.label);
  QString initials;
  for (const QString& word : label) initials += word.front().isLetter() ? word.left(1) : ' ' + word;
  return has_every_word(label.join(' '), words) || has_every_word(item.key, words) ||
         has_every_word(initials, words);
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

  void list_found(const QStringList& words) {
    list_->clear();
    for (auto [heading, items] : groups_) {
      std::erase_if(items, [&](const Choice::Item& item) { return !is_found(item, words); });
      if (!items.empty()) add_heading(heading);
      for (const Choice::Item& item : items) {
        QListWidgetItem* row = add_row("    " + item.label);
        row->setData(Qt::UserRole, item.key);
        // The shortest has the least that was not asked for.
        const QListWidgetItem* best = list_->currentItem();
        if (best == nullptr || (words.isEmpty() ? item.key == choice_.key()
                                                : row->text().size() < best->text().size()))
          list_->setCurrentItem(row);
      }
    }
  }

  void list_matches(const QString& search) {
    QStringList words = words_of(search);
    list_found(words);
    // With no item of those numbers, the nearest ones will do.
    const auto is_number = [](const QString& word) { return word.front().isDigit(); };
    if (list_->count() == 0 && words.removeIf(is_number) > 0 && !words.isEmpty()) list_found(words);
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
