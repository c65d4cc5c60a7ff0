#include "ui/shell/application.hpp"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QPixmap>
#include <QStringLiteral>
#include <QSvgRenderer>
#include <csignal>

#include "ui/design/style.hpp"
#include "ui/design/theme.hpp"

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
  QApplication::setStyle(new Style);
  theme::install_fonts();
  QApplication::setWindowIcon(application_icon());
}

}  // namespace explorer::ui
