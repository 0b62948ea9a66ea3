#include "model/views/picture.hpp"

#include <array>

#include "report/wording/sentences.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

constexpr std::array<Phrase, 7> anchors{{
    {"Top-Left", "左上"},
    {"Center", "中心"},
    {"Bottom-Left", "左下"},
    {"Top-Right", "右上"},
    {"Bottom-Right", "右下"},
    {"Top-Center", "中央上"},
    {"Bottom-Center", "中央下"},
}};

/// In the order of `Picture::Source`; each takes the content and the size.
constexpr std::array<Phrase, 5> sources{{
    {"File [{}]", "ﾌｧｲﾙ｢{}｣"},
    {"File ({})", "ﾌｧｲﾙ({})"},
    {"String [{}]", "文字列[{}]"},
    {"Window [{}] Size [{},{}]", "ｳｨﾝﾄﾞｳ「{}」ｻｲｽﾞ[{},{}]"},
    {"Window ({}) Size [{},{}]", "ｳｨﾝﾄﾞｳ({}) ｻｲｽﾞ[{},{}]"},
}};

constexpr auto blends = std::to_array<Term<Picture::Blend>>({
    {Picture::Blend::normal, {"Normal", "通常"}},
    {Picture::Blend::add, {"Add", "加算"}},
    {Picture::Blend::subtract, {"Subtract", "減算"}},
    {Picture::Blend::multiply, {"Multiply", "乗算"}},
    {Picture::Blend::unchanged, {"Blend Mode: Same ", "表示形式:同値"}},
});

constexpr Phrase same{"Same", "同値"};

/// In the order of `Picture::Zoom`; each takes the zoom and the height's.
constexpr std::array<Phrase, 5> zooms{{
    {"{}%", "{}％"},
    {"100%x{}%", "100x{}％"},
    {"{}%x100%", "{}x100％"},
    {"{}%x{}%", "{}x{}％"},
    same,
}};

constexpr std::size_t longest_text = 16;

std::string value_or_same(const Speaker& to, const Operand& value) {
  return value == Picture::unchanged ? to.spell(same) : to.spell(value);
}

std::string source(Speaker& to, const Picture& view) {
  const std::string content =
      view.source == Picture::Source::text
          ? one_line(view.content.text, to.script().file->encoding, to.at_most(longest_text))
          : to.spell(view.content);
  return to.fill(to.term(sources, view.source), content, view.size.x, view.size.y);
}

std::string position(const Speaker& to, const Picture& view) {
  const auto point = [&](const Point& at) {
    return "X:" + to.spell(at.x) + " Y:" + to.spell(at.y);
  };
  const std::string lead = view.relative ? to.say(" Relative ", "相対") : " ";
  if (!view.corners) return lead + point(view.position);
  const auto& [top_right, bottom_left, bottom_right] = *view.corners;
  return lead + to.say("[corners: upper {}, {}; lower {}, {}]",
                       "[左上{} + 右上{} + 左下{} + 右下{}]", point(view.position),
                       point(top_right), point(bottom_left), point(bottom_right));
}

std::string picture_zoom(Speaker& to, const Picture& view) {
  if (view.zoom_mode == Picture::Zoom::uniform && view.zoom == Picture::unchanged)
    return to.spell(same);
  return to.fill(to.term(zooms, view.zoom_mode), view.zoom, view.height_zoom);
}

std::string appearance(Speaker& to, const Picture& view) {
  std::string words = to.say("  / Pattern {} / Opacity {} / {} ", "  / ﾊﾟﾀｰﾝ {} / 透 {} / {} ",
                             value_or_same(to, view.pattern), value_or_same(to, view.opacity),
                             to.term(blends, view.blend));
  if (!view.corners) {
    words += to.say(" / Angle {} / Scale {} / ", " / 角 {} / 拡 {} / ",
                    value_or_same(to, view.angle), picture_zoom(to, view));
  }
  if (!view.color) return words + to.say("Color {}", "ｶﾗｰ {}", same);
  const auto& [red, green, blue] = *view.color;
  return words + to.say("Color R[{}] G[{}] B[{}]", "ｶﾗｰ R[{}] G[{}] B[{}]", red, green, blue);
}

}  // namespace

std::string picture(Speaker& to, const Command& command) {
  using enum Picture::Action;
  const Picture view = Picture::of(command);
  const std::string range = view.last ? to.say("to {} ", "～ {} ", *view.last) : "";
  const std::string times = to.say(" / {}({}) Frames", " / {}({})ﾌﾚｰﾑ", view.duration, view.delay);
  const auto change = [&] { return position(to, view) + times + appearance(to, view); };
  switch (view.action) {
    case show: {
      const Phrase anchor =
          view.corners ? Phrase{"Free Transform", "自由変形"} : to.term(anchors, view.anchor);
      return to.say("■Picture Show: {} [{}] {}{}{}", "■ﾋﾟｸﾁｬ表示：{} [{}]{}{}{}", view.number,
                    anchor, range, source(to, view), change());
    }
    case move:
      return to.say("■Picture Move: {} {}{}", "■ﾋﾟｸﾁｬ移動：{} {}{}", view.number, range, change());
    case erase:
      return to.say("■Picture Erase: {} {}{}", "■ﾋﾟｸﾁｬ消去：{} {}{}", view.number, range, times);
    case drop_delayed:
      return to.say("■Picture [Reset Delay]: {} {}", "■ﾋﾟｸﾁｬ[ﾃﾞｨﾚｲ内容ﾘｾｯﾄ]：{} {}", view.number,
                    range);
  }
  return to.spell(to.give_up());
}

}  // namespace wolfev::wording
