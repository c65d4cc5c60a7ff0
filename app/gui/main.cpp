#include <QApplication>
#include <QCommandLineParser>

#include "ui/shell/application.hpp"
#include "ui/shell/main_window.hpp"

namespace {

// The file to open, if any. It exits on --help, --version or a mistake.
QString parse_arguments(const QStringList& arguments) {
  QCommandLineParser parser;
  parser.setApplicationDescription(
      "Blackjack, video poker and hold'em turn cards, by the numbers.");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument(
      "file", "A workspace, game, study, solve, PioSOLVER tree, range file or turn report.",
      "[file]");
  parser.process(arguments);
  if (parser.positionalArguments().size() > 1) parser.showHelp(2);
  return parser.positionalArguments().value(0);
}

}  // namespace

int main(int argc, char** argv) {
#ifdef Q_OS_LINUX
  // These two need no display.
  if (argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
  const QApplication application(argc, argv);
  explorer::ui::prepare_application();
  const QString file = parse_arguments(QApplication::arguments());
  explorer::ui::JobRunner runner;
  explorer::ui::MainWindow window(runner);
  window.show();
  if (!file.isEmpty()) window.open(file);
  return QApplication::exec();
}
