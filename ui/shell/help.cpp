#include "ui/shell/help.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <utility>

#include "ui/design/layout.hpp"

namespace explorer::ui {

void Help::show_glossary(QWidget* parent) {
  const QList<std::pair<QString, QString>> terms{
      {tr("Orange"), tr("The best choice, on every tab.")},
      {tr("EV"), tr("Expected value: the mean result of a choice over all the ways the cards can "
                    "fall. It says nothing of one session.")},
      {tr("Point"), tr("One percentage point, as from 97% to 98%.")},
      {tr("Leak"),
       tr("A mistake that you keep making. Practice ranks yours by what they cost in play.")},
      {tr("Upcard"), tr("The blackjack dealer's face-up card.")},
      {tr("Soft hand"), tr("One with an ace that counts as 11.")},
      {tr("Peek"), tr("The dealer checks for blackjack before you play.")},
      {tr("True count"), tr("A card counter's running count, divided by the decks left.")},
      {tr("Index"), tr("The count at which the best play of a hand changes.")},
      {tr("Ramp"), tr("How many units a counter bets at each count.")},
      {tr("Penetration"), tr("How much of the shoe is dealt before the shuffle.")},
      {tr("N0 and SCORE"), tr("The rounds until the mean win is one standard deviation, and "
                              "1,000,000 divided by that.")},
      {tr("Payout"), tr("In video poker, the mean pay divided by the bet.")},
      {tr("Progressive"), tr("A royal flush prize that grows until someone wins it.")},
      {tr("Strategy value"), tr("What you pretend a royal pays when you choose holds. It trades "
                                "payout for more frequent royals.")},
      {tr("3 RF > 2P"), tr("Three cards to a royal are now a better hold than two pair. ST is a "
                           "straight, FL a flush, FH a full house, and 3K three of a kind.")},
      {tr("Family"), tr("Video poker games with the same deck and lines. A variant such as 9/6 "
                        "gives the full house's and the flush's pay for one coin.")},
      {tr("Flop, turn, river"),
       tr("Hold'em's first three shared cards, the fourth and the fifth.")},
      {tr("OOP and IP"), tr("The player who acts first, and the one who acts last.")},
      {tr("Range"), tr("All the hands that a player may hold, each with a weight.")},
      {tr("Equity"), tr("A player's share of the pot if no more bets were made.")},
      {tr("EQ vs range"), tr("Equity against all of the opponent's hands. It needs no solve.")},
      {tr("EQ vs callers"), tr("Equity against only the hands that call the flop.")},
      {tr("EQ in this line"), tr("Equity between only the hands that take the flop's line.")},
      {tr("Forced line"), tr("Moves on the flop that are made with every hand.")},
      {tr("Lock"), tr("A mix of moves that some hands must play, to see how it is exploited.")},
      {tr("Rake"), tr("The house's share of each pot, up to a cap.")},
      {tr("Factor"), tr("A kind of turn card, such as an overcard or one that pairs the board.")},
      {tr("Texture"),
       tr("What kind of flop it is: paired, of how many suits, connected, and how high.")},
      {tr("Bounds"),
       tr("The least and the most that a figure can truly be, given how far it is solved.")},
      {tr("Rag"), tr("A turn card that changes little. You can edit the rule.")},
      {tr("Exploitability"),
       tr("What a perfect opponent could gain against a solved strategy. Zero is exact.")},
      {tr("Clustered error"),
       tr("A standard error that allows for the turns of one flop being alike.")}};
  QString rows;
  for (const auto& [term, meaning] : terms) {
    rows += "<tr><td style='white-space:nowrap'><b>" + term.toHtmlEscaped() + "</b></td><td>" +
            meaning.toHtmlEscaped() + "</td></tr>";
  }
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Glossary"));
  auto* text = new QTextBrowser;
  text->setAccessibleName(dialog->windowTitle());
  text->setHtml("<table cellpadding='4'>" + rows + "</table>");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  dialog->setLayout(column_of({{text, 1}, buttons}));
  pad(*dialog);
  dialog->resize(720, 560);
  dialog->show();
}

void Help::show_about(QWidget* parent) {
  QMessageBox::about(
      parent, tr("About Strategy Explorer"),
      "<h3>Strategy Explorer " EXPLORER_VERSION "</h3><p>" +
          tr("Blackjack, video poker and hold'em turn cards, by the numbers.") + "</p><p>" +
          tr("Its figures are mathematical expectations, and no promise of winning.") + "</p><p>" +
          tr("Free software under the GNU GPL, version 3 or later, with no warranty. Built with Qt "
             "%1.")
              .arg(qVersion()) +
          "</p>");
}

}  // namespace explorer::ui
