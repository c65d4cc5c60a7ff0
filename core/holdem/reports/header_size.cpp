#include "core/holdem/reports/header_size.hpp"

#include <algorithm>
#include <array>

#include "core/common/text.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

using SizeKind = HeaderSize::Kind;

constexpr HeaderSize kUnreadableSize{SizeKind::unreadable};

std::string in_plain_words(std::string_view header) {
  std::string plain = lowercase(header);
  for (const auto& [word, meaning] : {std::pair<std::string_view, const char*>("½", " 1/2"),
                                      {"⅓", " 1/3"},
                                      {"⅔", " 2/3"},
                                      {"¼", " 1/4"},
                                      {"¾", " 3/4"},
                                      {"one-half", "1/2"},
                                      {"half", "1/2"},
                                      {"two thirds", "2/3"},
                                      {"two-thirds", "2/3"},
                                      {"one third", "1/3"},
                                      {"third", "1/3"},
                                      {"three quarters", "3/4"},
                                      {"three-quarters", "3/4"},
                                      {"one quarter", "1/4"},
                                      {"quarter", "1/4"},
                                      {"double", "2x"},
                                      {"ハーフ", "1/2"},
                                      {"ポット", "pot"},
                                      {"倍", "x"},
                                      {"percent", "%"},
                                      {"pct", "%"}}) {
    if (const std::size_t at = plain.find(word); at != plain.npos)
      plain.replace(at, word.size(), meaning);
  }
  return plain;
}

// "Bet pot" is, but "Overbet pot" and "Halber Pot" are not.
bool is_whole_pot(std::string_view plain) {
  constexpr std::array<std::string_view, 12> kPlainWords = {
      "pot",  "bet",       "full",   "size",      "sized", "the",
      "freq", "frequency", "ベット", "potベット", "ip",    "oop"};
  return std::ranges::all_of(split(plain, " \t\r\n_%()[]:-."), [&](std::string_view word) {
    return std::ranges::count(kPlainWords, word) > 0;
  });
}

// Reads a header from left to right, and collects each number with its unit.
class SizeScanner {
 public:
  SizeScanner(std::string_view header, ReportFormat format, char decimal_mark)
      : header_(header), rest_(header), format_(format), decimal_mark_(decimal_mark) {}

  std::vector<HeaderSize> scan() {
    std::vector<HeaderSize> sizes;
    while (skip_to_number()) sizes.push_back(take_size());
    return sizes;
  }

 private:
  bool skip_to_number() {
    std::size_t at = header_.find_first_of("0123456789", header_.size() - rest_.size());
    if (at == header_.npos) return false;
    if (at > 0 && header_[at - 1] == '.' && (at == 1 || header_[at - 2] == ' ')) --at;
    rest_ = header_.substr(at);
    return true;
  }

  bool take(std::string_view word) {
    const std::string_view next = trim(rest_);
    if (!next.starts_with(word)) return false;
    rest_ = next.substr(word.size());
    return true;
  }

  std::optional<double> take_number() {
    rest_ = trim(rest_);
    std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789.,"));
    digits = digits.substr(0, digits.find_last_not_of(".,") + 1);
    rest_.remove_prefix(digits.size());
    const auto number = read_number_cell(digits);
    const bool is_date = digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]);
    if (!number || number->value <= 0 || is_date) return std::nullopt;
    // A header is text, so a spreadsheet that rewrites the numbers leaves its decimal mark alone.
    return number->may_be_thousands && number->decimal_mark != decimal_mark_
               ? number->as_thousands()
               : number->value;
  }

  static HeaderSize of_pots(double pots) {
    constexpr double kMostPots = 20;  // "Bet 75 pot" means something else.
    return pots <= kMostPots ? HeaderSize{SizeKind::percent, 100 * pots} : kUnreadableSize;
  }

  HeaderSize take_size() {
    const auto number = take_number();
    if (!number) return kUnreadableSize;
    if (take("/")) {
      const auto divisor = take_number();
      return divisor && !take("/") ? of_pots(*number / *divisor) : kUnreadableSize;
    }
    // In desktop-postflop's "Bet 20 %" the sign is the frequency's.
    if (format_ == ReportFormat::desktop_postflop) return {SizeKind::chips, *number};
    if (take("%") || take("(% pot") || take("(% of")) return {SizeKind::percent, *number};
    if (take("x") || take("pot") || take("psb")) return of_pots(*number);
    if (take("bb") || take("chip") || take("freq")) return {SizeKind::chips, *number};
    // In "2:3 pot" and "3 fifths pot" the number is no size. U+0081 is what a Western encoding
    // makes of the start of a Japanese percent sign.
    const bool is_ratio = rest_.size() > 1 && rest_[0] == ':' && is_digit(rest_[1]);
    const bool runs_on_to_pot = has_text(rest_.substr(0, rest_.find_first_of("(:=")), "pot");
    if (is_ratio || runs_on_to_pot || trim(rest_).starts_with("\u0081")) return kUnreadableSize;
    if (!rest_.empty() && (is_letter(rest_[0]) || has_text("-~", rest_.substr(0, 1))))
      return kUnreadableSize;
    return {format_ == ReportFormat::pio ? SizeKind::chips : SizeKind::number, *number};
  }

  std::string_view header_;
  std::string_view rest_;
  ReportFormat format_;
  char decimal_mark_;
};

}  // namespace

bool names_all_in(std::string_view header) {
  return has_word(header, {"allin", "all", "jam", "shove", "オールイン"});
}

HeaderSize read_header_size(std::string_view header, ReportFormat format, char decimal_mark) {
  const std::string plain = in_plain_words(header);
  const std::vector<HeaderSize> sizes = SizeScanner(plain, format, decimal_mark).scan();
  if (sizes.empty()) {
    if (names_all_in(header)) return kUnreadableSize;
    if (!has_word(plain, {"pot", "potベット"}) || has_text(plain, "% pot") ||
        has_text(plain, "% of"))
      return {};
    return is_whole_pot(plain) ? HeaderSize{SizeKind::percent, 100} : kUnreadableSize;
  }
  if (sizes.size() == 1) return sizes.front();
  // "Bet 20 (75%)" says one size twice, but "1 1/2 pot" and "33-50%" are no such thing.
  const bool says_it_twice = std::ranges::count(sizes, SizeKind::percent, &HeaderSize::kind) == 1 &&
                             std::ranges::all_of(sizes, &HeaderSize::is_known) &&
                             plain.find_first_of("(:=") != plain.npos;
  return says_it_twice ? *std::ranges::find(sizes, SizeKind::percent, &HeaderSize::kind)
                       : kUnreadableSize;
}

}  // namespace explorer::holdem
