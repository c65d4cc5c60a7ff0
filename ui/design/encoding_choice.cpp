#include "ui/design/encoding_choice.hpp"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <tuple>

#include "ui/common/format.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/layout.hpp"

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
    : names_(encoding_names(id)), note_(new Note(Tone::quiet, id + "-note")) {
  setLayout(column_of({row_of({label_for(names_, tr("The file's encoding")), names_, {}}), note_},
                      tokens::kTight));
  connect(names_, &QComboBox::activated, this,
          [this] { emit reading_wanted(named_encoding(*names_)); });
  hide();
}

void EncodingChoice::show_file(const TextFile& file) {
  if (std::tie(file.path, file.encoding) != std::tie(shown_.path, shown_.encoding))
    names_->setCurrentText(file.encoding.empty() ? names_->itemText(0) : qt_text(file.encoding));
  shown_ = file;
  note_->say(file.note ? translated(*file.note) : QString());
  setVisible(file.encoding_matters);
}

void report_reading(QWidget* parent, const QString& path, const Result<void>& outcome,
                    const std::optional<Message>& encoding_note,
                    const std::function<void(const std::string&)>& read_again) {
  if (!encoding_note && (outcome || !outcome.error().is(Fault::encoding))) {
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
  dialog->setLayout(
      column_of({new Note(Tone::error, {}, outcome ? QString() : translated(outcome.error().cause)),
                 new Note(Tone::plain, {}, encoding_note ? translated(*encoding_note) : QString()),
                 row_of({label_for(names, EncodingChoice::tr("The file's encoding")), {names, 1}}),
                 row_of({{},
                         button("read-again", EncodingChoice::tr("Read it again"), dialog, read),
                         button("keep-encoding", EncodingChoice::tr("Close"), dialog,
                                [dialog] { dialog->close(); })})}));
  pad(*dialog);
  dialog->setMinimumWidth(420);
  dialog->show();
}

}  // namespace explorer::ui
