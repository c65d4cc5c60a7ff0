#include "core/common/encoding.hpp"

#include <unicode/errorcode.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer {
namespace {

Result<std::string> likeliest_encoding(std::string_view bytes) {
  icu::ErrorCode status;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), status);
  int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    // Its guesses at EBCDIC, such as IBM424_rtl, name no converter, and fall on short ASCII.
    if (std::string name = ucsdet_getName(match, status); !name.starts_with("IBM42")) return name;
  }
  return fail("encoding", Message("no-encoding",
                                  "This is not a text file in any encoding that can be told. If it "
                                  "is text, name its encoding.")
                              .as(Fault::encoding));
}

Result<icu::LocalUConverterPointer> open_converter(const std::string& encoding) {
  icu::ErrorCode status;
  icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      status);
  if (status.isSuccess()) return converter;
  return fail("encoding", Message("unknown-encoding",
                                  "%1 is not the name of an encoding, such as UTF-8, UTF-16LE, "
                                  "Shift_JIS or windows-1252.")
                              .with(quote(encoding))
                              .as(Fault::encoding));
}

}  // namespace

Result<void> check_encoding(const std::string& encoding) {
  return without_value(open_converter(encoding));
}

Result<DecodedText> decode_text(std::string_view bytes, const std::string& encoding) {
  if (bytes.empty()) return {};
  EXPLORER_TRY(const std::string name, encoding.empty() ? likeliest_encoding(bytes) : encoding);
  EXPLORER_TRY(const auto converter, open_converter(name));
  icu::ErrorCode status;
  const icu::UnicodeString wide(bytes.data(), static_cast<int32_t>(bytes.size()),
                                converter.getAlias(), status);
  if (status.isFailure() || wide.indexOf(u'\0') >= 0) {
    return fail("encoding",
                Message("not-text",
                        "This is not a text file in %1. If it is in another encoding, name that.")
                    .with(name)
                    .as(Fault::encoding));
  }
  DecodedText decoded;
  wide.tempSubString(wide.startsWith(u'\uFEFF') ? 1 : 0).toUTF8String(decoded.text);
  // UTF-16 with no mark and no ASCII in it is as much a guess as any other.
  const bool is_sure = name == "UTF-8" || wide.startsWith(u'\uFEFF') || has_text(bytes, {"\0", 1});
  if (encoding.empty() && !is_sure && decoded.text != bytes) {
    decoded.note = Message("encoding-guessed",
                           "The text was read as %1, which is a guess. If words look wrong, name "
                           "its encoding.")
                       .with(name);
  }
  return decoded;
}

}  // namespace explorer
