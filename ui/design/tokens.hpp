#pragma once

namespace explorer::ui::tokens {

// Spacing and type sizes, in logical pixels. Colours are in theme.hpp.

inline constexpr int kTight = 4;     // Between a label and its control.
inline constexpr int kGap = 8;       // Between neighbours.
inline constexpr int kPadding = 12;  // Inside a panel, and around the page.
inline constexpr int kRadius = 6;
inline constexpr int kPanelRadius = 8;
inline constexpr int kControlHeight = 28;
inline constexpr int kRowHeight = 24;
inline constexpr int kSidebarWidth = 268;
inline constexpr int kHeadlineHeight = 82;

inline constexpr int kLeastText = 11;
inline constexpr int kCaptionText = 12;
inline constexpr int kBodyText = 13;
inline constexpr int kTabText = 14;
inline constexpr int kSentenceText = 17;
inline constexpr int kFigureText = 24;

}  // namespace explorer::ui::tokens
