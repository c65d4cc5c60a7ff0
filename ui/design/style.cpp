#include "ui/design/style.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QEvent>
#include <QSlider>
#include <QStyle>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QStyleOptionButton>
#include <QStyleOptionComboBox>
#include <QStyleOptionComplex>
#include <QStyleOptionFrame>
#include <QStyleOptionMenuItem>
#include <QStyleOptionProgressBar>
#include <QStyleOptionTab>
#include <QTabBar>
#include <algorithm>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

constexpr int kTextInset = 9;
constexpr int kArrowRoom = 22;

bool has(const QStyleOption& option, QStyle::StateFlag state) {
  return option.state.testFlag(state);
}

bool shows_focus(const QStyleOption& option) {
  return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

QColor ink_of(const QStyleOption& option, const QColor& usual) {
  return has(option, QStyle::State_Enabled) ? usual : theme::outline();
}

void paint_control(QPainter& painter, const QStyleOption& option, bool is_focused,
                   const QColor& fill, double radius = tokens::kRadius) {
  const QColor edge = is_focused                           ? theme::accent()
                      : has(option, QStyle::State_Enabled) ? theme::outline()
                                                           : theme::rule();
  paint_box(painter, option.rect, radius, fill, edge, is_focused ? 2 : 1);
}

void paint_button(QPainter& painter, const QStyleOptionButton& option, bool is_pill) {
  const bool is_link = option.features.testFlag(QStyleOptionButton::Flat);
  const bool is_on = has(option, QStyle::State_On);
  const bool is_lit = is_on || has(option, QStyle::State_Sunken) ||
                      (has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled));
  const double radius = is_pill ? option.rect.height() / 2.0 : tokens::kRadius;
  const QColor fill = is_lit ? theme::soft_accent() : is_link ? QColor() : theme::surface();
  if (is_link || (is_on && !shows_focus(option))) {
    paint_box(painter, option.rect, radius, fill,
              is_on || shows_focus(option) ? theme::accent() : QColor());
  } else {
    paint_control(painter, option, shows_focus(option), fill, radius);
  }
  painter.setPen(ink_of(option, is_link || is_on ? theme::accent() : theme::text()));
  painter.drawText(option.rect, Qt::AlignCenter | Qt::TextHideMnemonic, option.text);
}

void paint_tab(QPainter& painter, const QStyleOptionTab& option) {
  const bool is_selected = has(option, QStyle::State_Selected);
  QFont font = painter.font();
  font.setBold(is_selected);
  painter.save();
  painter.setFont(font);
  paint_text(
      painter, option.rect, Qt::AlignHCenter, option.text,
      is_selected || has(option, QStyle::State_MouseOver) ? theme::text() : theme::quiet_text());
  painter.restore();
  if (is_selected)
    painter.fillRect(option.rect.adjusted(4, option.rect.height() - 2, -4, 0), theme::accent());
  if (shows_focus(option))
    paint_box(painter, option.rect.adjusted(1, 3, -1, -4), tokens::kRadius, {}, theme::accent());
}

void paint_check(QPainter& painter, const QStyleOption& option) {
  const QRectF box = option.rect;
  if (!has(option, QStyle::State_On)) {
    paint_box(painter, box, 3, theme::surface(), theme::outline());
    return;
  }
  paint_box(painter, box, 3, ink_of(option, theme::accent()));
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme::surface(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.7}, {3.5, -2.7}}).translated(box.center()));
  painter.restore();
}

// A groove that is filled up to `end`.
void paint_groove(QPainter& painter, const QRectF& area, double end, const QColor& color) {
  QRectF groove(area.left(), area.center().y() - 2, area.width(), 4);
  paint_box(painter, groove, 2, theme::rule());
  groove.setRight(end);
  paint_box(painter, groove, 2, color);
}

}  // namespace

void Style::polish(QWidget* widget) {
  QProxyStyle::polish(widget);
  if (qobject_cast<QTabBar*>(widget) != nullptr) widget->setAttribute(Qt::WA_Hover);
  if (qobject_cast<QComboBox*>(widget) != nullptr || qobject_cast<QSlider*>(widget) != nullptr) {
    widget->setFocusPolicy(Qt::StrongFocus);
  } else if (qobject_cast<QTabBar*>(widget) == nullptr) {
    return;
  }
  widget->installEventFilter(this);
}

bool Style::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus()) return false;
  event->ignore();  // So that it scrolls whatever holds the control.
  return true;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
  switch (element) {
    case PE_PanelLineEdit:
      if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
          frame != nullptr && frame->lineWidth > 0)
        paint_control(*painter, *option, has(*option, State_HasFocus), theme::surface());
      break;
    case PE_IndicatorCheckBox:
      paint_check(*painter, *option);
      break;
    case PE_FrameFocusRect:
      if (has(*option, State_KeyboardFocusChange))
        paint_box(*painter, option->rect, 3, {}, theme::accent());
      break;
    case PE_PanelMenu:
      painter->fillRect(option->rect, theme::surface());
      break;
    case PE_Frame:
    case PE_FrameMenu:
      paint_box(*painter, option->rect, 0, {}, theme::outline());
      break;
    case PE_FrameTabBarBase:
      break;
    default:
      QProxyStyle::drawPrimitive(element, option, painter, widget);
  }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
  if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
      button != nullptr && element == CE_PushButton) {
    const auto* pressed = qobject_cast<const QAbstractButton*>(widget);
    paint_button(*painter, *button, pressed != nullptr && pressed->isCheckable());
  } else if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
             tab != nullptr && element == CE_TabBarTab) {
    paint_tab(*painter, *tab);
  } else if (const auto* choice = qstyleoption_cast<const QStyleOptionComboBox*>(option);
             choice != nullptr && element == CE_ComboBoxLabel) {
    if (choice->editable) return;
    const QRect room = option->rect.adjusted(choice->frame ? kTextInset : 2, 0, -kArrowRoom, 0);
    paint_text(
        *painter, room, Qt::AlignLeft,
        option->fontMetrics.elidedText(choice->currentText, Qt::ElideRight, room.width() + 2),
        ink_of(*option, theme::text()));
  } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
             bar != nullptr && element == CE_ProgressBar) {
    paint_groove(
        *painter, option->rect,
        1.0 * option->rect.width() * std::max(0, bar->progress) / std::max(1, bar->maximum),
        theme::accent());
  } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
             item != nullptr && element == CE_MenuBarItem) {
    painter->fillRect(option->rect,
                      has(*option, State_Selected) ? theme::soft_accent() : theme::surface());
    painter->setPen(theme::text());
    painter->drawText(option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->text);
  } else if (element == CE_MenuBarEmptyArea) {
    painter->fillRect(option->rect, theme::surface());
  } else {
    QProxyStyle::drawControl(element, option, painter, widget);
  }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
  if (const auto* choice = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
    if (choice->frame || shows_focus(*option))
      paint_control(*painter, *option, has(*option, State_HasFocus), theme::surface());
    paint_arrow(*painter,
                {option->rect.right() - kArrowRoom / 2.0, QRectF(option->rect).center().y()},
                Qt::DownArrow, ink_of(*option, theme::quiet_text()));
  } else if (control == CC_Slider) {
    const QRect handle = subControlRect(control, option, SC_SliderHandle, widget);
    const QPointF center(QRectF(handle).center().x(), QRectF(option->rect).center().y());
    const QColor color = ink_of(*option, theme::accent());
    paint_groove(*painter, option->rect, center.x(), color);
    paint_dot(*painter, center, handle.width() / 2.0,
              shows_focus(*option) ? color : theme::surface(), color, 2);
  } else if (control == CC_ScrollBar) {
    painter->fillRect(option->rect, theme::surface());
    paint_box(*painter,
              subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 2,
              has(*option, State_MouseOver) ? theme::quiet_text() : theme::outline());
  } else {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
  }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
  const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
  const auto* choice = qstyleoption_cast<const QStyleOptionComboBox*>(option);
  switch (type) {
    case CT_PushButton:
      if (button != nullptr && button->features.testFlag(QStyleOptionButton::Flat))
        return {contents.width() + tokens::kGap, tokens::kRowHeight};
      return {contents.width() + 2 * kTextInset + 2, tokens::kControlHeight};
    case CT_ComboBox:
      if (choice != nullptr && !choice->frame)
        return {contents.width() + kArrowRoom + tokens::kTight, tokens::kRowHeight};
      return {contents.width() + kTextInset + kArrowRoom + 2, tokens::kControlHeight};
    case CT_LineEdit:
      return {contents.width(), tokens::kControlHeight};
    case CT_Slider:
      return {contents.width(), tokens::kRowHeight};
    case CT_ProgressBar:
      return {contents.width(), tokens::kTight};
    case CT_TabBarTab:
      return {contents.width() * 27 / 25,
              tokens::kControlHeight + tokens::kTight};  // Room for bold.
    default:
      return QProxyStyle::sizeFromContents(type, option, contents, widget);
  }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
  const QRect area = QProxyStyle::subElementRect(element, option, widget);
  return element == SE_LineEditContents ? area.adjusted(5, 0, -5, 0) : area;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
  switch (metric) {
    case PM_SliderLength:
      return 18;
    case PM_MenuPanelWidth:
      return 1;
    case PM_ScrollBarExtent:
      return 10;
    default:
      return QProxyStyle::pixelMetric(metric, option, widget);
  }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const {
  switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
      return 0;
    case SH_Slider_AbsoluteSetButtons:
      return Qt::LeftButton;
    default:
      return QProxyStyle::styleHint(hint, option, widget, data);
  }
}

}  // namespace explorer::ui
