#include "codegen/generators/tween.hpp"

#include <array>

namespace wolfev::gen {
namespace {

using enum Comparison;

/// `distance × progress`, to the nearest whole number.
Expression travelled(Builder& code, const Expression& distance, const Expression& progress,
                     std::int32_t whole) {
  const auto rounded = [&](const Expression& product) {
    const Expression halves = code.let(product / (whole / 2));
    return halves - halves / 2;
  };
  if (distance.constant() &&
      std::abs(std::int64_t{*distance.constant()}) * full_progress <= code.limit()) {
    return rounded(progress * distance);
  }
  const Expression share = code.let(progress);
  const Expression known = code.let(distance);
  return rounded(known % whole * share) + known / whole * share;
}

class TweenWriter {
 public:
  TweenWriter(Builder& code, Tween tween) : code_(code), tween_(std::move(tween)) {}

  void write() {
    if (!tween_.elapsed) return animate();
    step(*tween_.elapsed);
    move_picture();
  }

 private:
  bool is_linear() const { return tween_.easing.curve == Curve::linear; }
  Expression distance() const { return tween_.to - tween_.from; }
  Builder::Code give(Expression value) {
    return [this, value = std::move(value)] { code_.set(tween_.out, value); };
  }

  void step(const Expression& elapsed) {
    const Expression& frames = tween_.frames;
    if (is_linear() && frames.constant()) {
      return between_ends(tween_.clamps ? smaller(larger(elapsed, 0), frames) : elapsed);
    }
    std::vector<Builder::Case> ends{{{{frames, at_most, 0}}, give(tween_.to)}};
    if (tween_.clamps || !is_linear()) {
      ends.front().any_of.push_back({elapsed, at_least, frames});
      ends.push_back({{{elapsed, at_most, 0}}, give(tween_.from)});
    }
    code_.choose(std::move(ends), [&] { between_ends(elapsed); });
  }

  void between_ends(const Expression& elapsed) {
    if (distance().constant() == 0) return code_.set(tween_.out, tween_.to);
    if (!is_linear()) return ease(elapsed);
    const Expression& frames = tween_.frames;
    code_.set(
        tween_.out,
        tween_.rounding == Rounding::start
            ? proportion(code_, distance(), elapsed, frames) + tween_.from
            : proportion(code_, tween_.from - tween_.to, frames - elapsed, frames) + tween_.to);
  }

  /// Easing out is easing in, played backward from the other end.
  void ease(const Expression& elapsed) {
    const Expression& frames = tween_.frames;
    const Easing::End end = tween_.easing.end;
    Expression steps = end == Easing::End::in ? elapsed : frames - elapsed;
    if (end == Easing::End::in_out) steps = smaller(steps, elapsed) * 2;
    const Expression offset =
        travelled(code_, distance(), progress(code_, tween_.easing, code_.let(steps), frames),
                  end == Easing::End::in_out ? 2 * full_progress : full_progress);
    if (end == Easing::End::in) return code_.set(tween_.out, offset + tween_.from);
    if (end == Easing::End::out) return code_.set(tween_.out, tween_.to - offset);
    const Expression known = code_.let(offset);
    code_.choose({{{
                       {elapsed, at_most, code_.let(frames / 2)},
                   },
                   give(known + tween_.from)}},
                 give(tween_.to - known));
  }

  /// Like the engine's own moves, it reads its inputs once, and takes one wait for each frame.
  void animate() {
    for (Expression* input : {&tween_.from, &tween_.to, &tween_.frames})
      *input = code_.keep(*input);
    if (tween_.motion) tween_.motion->picture = code_.keep(tween_.motion->picture);
    code_.choose({{{{tween_.frames, at_most, 0}}, give(tween_.to)}}, give(tween_.from));
    move_picture();
    const Expression elapsed = code_.temporary();
    code_.set(elapsed, 0);
    code_.repeat(tween_.frames, [&] {
      code_.wait(1);
      code_.set(elapsed, elapsed + 1);
      std::vector<Builder::Case> last;
      if (!is_linear()) last.push_back({{{elapsed, at_least, tween_.frames}}, give(tween_.to)});
      code_.choose(std::move(last), [&] { between_ends(elapsed); });
      move_picture();
    });
  }

  void move_picture() {
    if (!tween_.motion) return;
    const auto& [picture, property] = *tween_.motion;
    // The other coordinate is read each time, so that a second tween can move it.
    const auto read = [&, &number = picture](PictureQuery::Item item) {
      return code_.operand(code_.read_picture(number, item));
    };
    const Operand value = code_.operand(tween_.out);
    PictureMove move{code_.operand(picture)};
    switch (property) {
      case Motion::Property::x: move.position = {value, read(PictureQuery::Item::y)}; break;
      case Motion::Property::y: move.position = {read(PictureQuery::Item::x), value}; break;
      case Motion::Property::opacity: move.opacity = value; break;
      case Motion::Property::zoom: move.zoom = value; break;
      case Motion::Property::angle: move.angle = value; break;
    }
    code_.move_picture(move);
  }

  Builder& code_;
  Tween tween_;
};

Message motion_summary(const Motion& motion) {
  constexpr std::array<Phrase, 5> properties{{
      {"X", "X座標"},
      {"Y", "Y座標"},
      {"opacity", "不透明度"},
      {"zoom", "拡大率"},
      {"angle", "角度"},
  }};
  return message(" It sets the {} of picture {}.", "ピクチャ {1} の{0}に反映します。",
                 properties[static_cast<std::size_t>(motion.property)],
                 spelling_of(motion.picture));
}

Message summary_of(const Tween& tween) {
  const bool follows_engine =
      tween.rounding == Rounding::engine && tween.easing.curve == Curve::linear;
  const Message course = message(
      "from {} to {} over {} frames, {}{}", "{} から {} まで {} フレームで変化する値（{}{}）",
      spelling_of(tween.from), spelling_of(tween.to), spelling_of(tween.frames),
      tween.easing.name(),
      follows_engine ? Phrase{", rounded as picture moves are", "、端数はピクチャ移動と同じ"}
                     : Phrase());
  const std::string out = spelling_of(Expression(tween.out));
  std::vector<Message> sentences{
      tween.elapsed
          ? message("{0} = frame {2} of a tween {1}.", "{0} = {1}の、{2} フレーム目。", out, course,
                    spelling_of(*tween.elapsed))
          : message("{} goes {}, with a wait each frame.",
                    "{1}を、1フレームごとにウェイトしながら {0} に入れます。", out, course)};
  if (tween.motion) sentences.push_back(motion_summary(*tween.motion));
  if (tween.elapsed && tween.elapsed->address() && !tween.clamps) {
    sentences.push_back(message(" {} must be from 0 to {}.", "{} は 0～{} に限ります。",
                                spelling_of(*tween.elapsed), spelling_of(tween.frames)));
  }
  if (tween.from.address() || tween.to.address()) {
    sentences.push_back(
        message(" The ends must be within 1,000,000,000 of 0.", "始点と終点は ±10億までです。"));
  }
  if (tween.frames.address()) {
    sentences.push_back(
        message(" Frames must be at most 46,340.", "フレーム数は 46340 までです。"));
  }
  Message summary;
  for (const Message& sentence : sentences) summary = message("{}{}", "{}{}", summary, sentence);
  return summary;
}

}  // namespace

Recipe recipe_for(const Tween& tween) {
  Recipe recipe{.summary = summary_of(tween),
                .results = {tween.out},
                .waits = !tween.elapsed,
                .write = [tween](Builder& code) {
                  Tween own = tween;
                  // The picture's number is still needed after the result is stored.
                  if (own.motion && own.motion->picture.address() == own.out.address()) {
                    own.motion->picture = code.keep(own.motion->picture);
                  }
                  TweenWriter(code, own).write();
                }};
  recipe.reads({tween.from, tween.to, tween.frames, tween.elapsed.value_or(0),
                tween.motion ? tween.motion->picture : 0});
  return recipe;
}

}  // namespace wolfev::gen
