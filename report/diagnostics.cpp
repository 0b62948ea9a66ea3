#include "report/diagnostics.hpp"

namespace wolfev {
namespace {

Message location(const Diagnostic& diagnostic) {
  const std::string& file = diagnostic.file;
  if (const auto* text = std::get_if<TextPosition>(&diagnostic.place)) {
    return message("{0}:{1}:{2} (line {1}, column {2})", "{0}:{1}:{2}（{1} 行目、{2} 文字目）",
                   file, text->line, text->column);
  }
  const auto* byte = std::get_if<ByteOffset>(&diagnostic.place);
  if (byte == nullptr) return {file, file};
  if (byte->unpacked) {
    return message("{}, at byte offset {} of the unpacked data",
                   "{}（展開後のデータの {} バイト目）", file, byte->offset);
  }
  return message("{}, at byte offset {}", "{}（{} バイト目）", file, byte->offset);
}

std::string render_as(const std::string& level, const Diagnostic& diagnostic, const Style& style) {
  const Language language = style.language;
  std::string out = fmt::format(
      "{}: {}\n", level, style.paint(Color::bold, printable(diagnostic.problem.in(language))));
  if (!diagnostic.file.empty()) {
    out += fmt::format("  {} {}\n", style.paint(Color::blue, "-->"),
                       printable(location(diagnostic).in(language)));
  }
  return out + help_line(diagnostic.advice, style);
}

}  // namespace

std::string render(const Diagnostic& diagnostic, const Style& style) {
  return render_as(style.paint(Color::red, Phrase{"error", "エラー"}.in(style.language)),
                   diagnostic, style);
}

std::string render_warning(const Diagnostic& diagnostic, const Style& style) {
  return render_as(style.paint(Color::yellow, Phrase{"warning", "警告"}.in(style.language)),
                   diagnostic, style);
}

std::string labelled_line(const Phrase& label, const Message& text, const Style& style) {
  if (text.empty()) return {};
  return fmt::format("  {} {}: {}\n", style.paint(Color::blue, "="),
                     style.paint(Color::bold, label.in(style.language)),
                     printable(text.in(style.language)));
}

std::string help_line(const Message& help, const Style& style) {
  return labelled_line({"help", "ヒント"}, help, style);
}

}  // namespace wolfev
