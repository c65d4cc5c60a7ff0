#include "ui/common/busy_overlay.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace explorer::ui {

BusyOverlay::BusyOverlay(Job& job, QWidget* covered)
    : QWidget(covered),
      job_(job),
      bar_(new QWidget(covered)),
      label_(new QLabel),
      progress_(new QProgressBar),
      button_(new QPushButton) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  bar_->hide();
  bar_->setAutoFillBackground(true);
  progress_->setRange(0, 0);
  progress_->setAccessibleName(tr("Calculating…"));
  auto* row = new QHBoxLayout(bar_);
  row->addWidget(label_);
  row->addWidget(progress_);
  row->addWidget(button_);
  covered->installEventFilter(this);
  tick_.setInterval(50);
  connect(&tick_, &QTimer::timeout, this, &BusyOverlay::follow_job);
  connect(&job, &Job::state_changed, this, &BusyOverlay::follow_job);
  connect(&job, &Job::out_of_memory, this, [this] { failed_ = true; });
  connect(button_, &QPushButton::clicked, this,
          [this] { job_.is_busy() ? job_.cancel() : job_.retry(); });
}

void BusyOverlay::follow_job() {
  // Dimming for an answer that comes at once would only flicker.
  constexpr int kDimAfter = 100;
  constexpr int kCancelAfter = 500;
  const bool busy = job_.is_busy();
  if (busy && !tick_.isActive()) {
    failed_ = false;
    busy_for_.start();
    tick_.start();
  }
  if (!busy) tick_.stop();
  const bool stale = job_.was_cancelled() || failed_;
  setVisible(stale || (busy && busy_for_.elapsed() >= kDimAfter));
  bar_->setVisible(stale || (busy && busy_for_.elapsed() >= kCancelAfter));
  if (isHidden()) return;
  label_->setText(busy      ? tr("Calculating…")
                  : failed_ ? tr("The machine ran out of memory.")
                            : tr("Cancelled. These figures are out of date."));
  button_->setText(busy ? tr("Cancel") : tr("Run again"));
  progress_->setVisible(busy);
  setGeometry(parentWidget()->rect());
  bar_->adjustSize();
  bar_->move(rect().center() - bar_->rect().center());
  raise();
  bar_->raise();
}

bool BusyOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) follow_job();
  return false;
}

void BusyOverlay::paintEvent(QPaintEvent* /*event*/) {
  QColor veil = palette().color(QPalette::Window);
  veil.setAlpha(130);
  QPainter(this).fillRect(rect(), veil);
}

}  // namespace explorer::ui
