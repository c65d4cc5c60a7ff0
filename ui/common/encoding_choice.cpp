#include "ui/common/encoding_choice.hpp"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>

#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {
namespace {

// The usual ones. Any other name that ICU knows can be typed.
QComboBox* encoding_names(const QString& id) {
  auto* names = new QComboBox;
  names->setObjectName(id);
  names->setEditable(true);
  names->setCompleter(nullptr);
  names->addItems({EncodingChoice::tr("automatic"), "UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS",
                   "EUC-JP", "windows-1252", "windows-1250", "windows-1251", "GB18030", "Big5",
                   "EUC-KR"});
  return names;
}

std::string named_encoding(const QComboBox& names) {
  return names.currentText() == names.itemText(0) ? ""
                                                  : names.currentText().trimmed().toStdString();
}

}  // namespace

EncodingChoice::EncodingChoice(const QString& id)
    : names_(encoding_names(id)), note_(new Note(Note::Tone::plain)) {
  note_->setObjectName(id + "-note");
  setLayout(column_of({row_of({label_for(names_, tr("The file's encoding")), names_, {}}), note_}));
  connect(names_, &QComboBox::activated, this,
          [this] { emit reading_wanted(path_, named_encoding(*names_)); });
  hide();
}

void EncodingChoice::open(const QString& path) {
  path_ = path;
  names_->setCurrentIndex(0);
  emit reading_wanted(path, {});
}

void EncodingChoice::show_outcome(const Result<DecodedText>& decoded) {
  note_->say(decoded && decoded->note ? translated(*decoded->note) : QString());
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  setVisible(names_->currentIndex() > 0 ||
             (decoded ? decoded->note || !std::ranges::all_of(decoded->text, is_ascii)
                      : decoded.error().field == "encoding"));
}

void report_reading(QWidget* parent, const QString& path, const Result<void>& outcome,
                    const std::optional<Message>& encoding_note,
                    const std::function<void(const std::string&)>& read_again) {
  if (!encoding_note && (outcome || outcome.error().field != "encoding")) {
    if (!outcome) show_file_error(parent, path, outcome.error());
    return;
  }
  auto* dialog = new QDialog(parent);
  dialog->setObjectName("encoding-dialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(QFileInfo(path).fileName());
  QComboBox* names = encoding_names("other-encoding");
  const auto read = [dialog, names, read_again] {
    dialog->close();
    read_again(named_encoding(*names));
  };
  dialog->setLayout(column_of(
      {new Note(Note::Tone::error, outcome ? QString() : translated(outcome.error().cause)),
       new Note(Note::Tone::plain, encoding_note ? translated(*encoding_note) : QString()),
       row_of({label_for(names, EncodingChoice::tr("The file's encoding")), {names, 1}}),
       row_of({{},
               button("read-again", EncodingChoice::tr("Read it again"), dialog, read),
               button("keep-encoding", EncodingChoice::tr("Close"), dialog,
                      [dialog] { dialog->close(); })})}));
  dialog->setContentsMargins(12, 12, 12, 12);
  dialog->setMinimumWidth(420);
  dialog->show();
}

}  // namespace explorer::ui
