#pragma once

#include <array>

#include "model/message.hpp"

// The operators that several commands share.

namespace wolfev::wording {

/// In the order of `Comparison`.
inline constexpr std::array<Phrase, 7> comparisons{{
    {">", "超"},
    {">=", "以上"},
    {"==", "と同じ"},
    {"<=", "以下"},
    {"<", "未満"},
    {"!=", "以外"},
    {"&", "のﾋﾞｯﾄを満たす"},
}};

/// In the order of `Assignment`.
inline constexpr std::array<Phrase, 13> assignments{{
    {"=", "="},
    {"+=", "+="},
    {"-=", "-="},
    {"*=", "*="},
    {"/=", "/="},
    {"%=", "%="},
    {"Lower Bound=", "引上げ="},
    {"Upper Bound=", "引下げ="},
    {"Absolute=", "絶対値="},
    {"= direction, in tenths of a degree, of X: ", "= 角度[x10]←傾き X: "},
    {"= 1000 times the sine of (tenths of a degree)", "= sin[x1000]←角度[x10] ="},
    {"= 1000 times the cosine of (tenths of a degree)", "= cos[x1000]←角度[x10] ="},
    {"= 1000 times the square root of", "= √[x1000]"},
}};

}  // namespace wolfev::wording
