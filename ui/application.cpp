#include "ui/application.hpp"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QSvgRenderer>
#include <csignal>

namespace explorer::ui {
namespace {

// Drawn here, so that the icon does not depend on Qt's SVG plugin being installed.
QIcon application_icon() {
  QSvgRenderer drawing(QStringLiteral(":/strategy-explorer.svg"));
  QPixmap picture(128, 128);
  picture.fill(Qt::transparent);
  {
    QPainter painter(&picture);
    drawing.render(&painter);
  }
  return picture;
}

}  // namespace

void prepare_application() {
#ifdef SIGXFSZ
  // A limit on file size then fails a write with a message, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  QApplication::setApplicationName("strategy-explorer");
  QApplication::setApplicationVersion(EXPLORER_VERSION);
  QApplication::setDesktopFileName("strategy-explorer");
  // The one style that follows our palettes on every system.
  QApplication::setStyle("Fusion");
  QApplication::setWindowIcon(application_icon());
}

}  // namespace explorer::ui
