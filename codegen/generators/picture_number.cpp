#include "codegen/generators/picture_number.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

namespace wolfev::gen {
namespace {

using AnyOf = std::vector<Builder::Test>;

void add_bounds(AnyOf& outside, const Expression& value, std::int32_t first, std::int64_t last) {
  outside.push_back({value, Comparison::less, first});
  if (last < std::numeric_limits<std::int32_t>::max()) {
    outside.push_back({value, Comparison::greater, static_cast<std::int32_t>(last)});
  }
}

/// A pixel is tested before it is divided, since -1 would be cut to row 0.
AnyOf outside_of(const PictureLayout& layout, const Depth& depth) {
  AnyOf outside;
  add_bounds(outside, depth.row, 0, std::int64_t{layout.rows} * depth.tile.value_or(1) - 1);
  add_bounds(outside, depth.group, 0, layout.group_count() - 1);
  return outside;
}

Expression row_of(const Depth& depth) {
  return depth.row / depth.tile.value_or(1);
}

/// With the constants folded into one, which joins the last variable's command.
Expression total(std::initializer_list<Expression> terms) {
  Expression constants = 0;
  Expression earlier = 0;
  Expression last = 0;
  for (const Expression& term : terms) {
    if (term.constant()) {
      constants = constants + term;
    } else {
      earlier = earlier + std::exchange(last, term);
    }
  }
  return last.address() ? earlier + (last + constants) : earlier + last + constants;
}

Message describe(const PictureLayout& layout) {
  std::vector<std::string> groups;
  for (const std::string& name : layout.groups) {
    const std::string number = std::to_string(groups.size());
    groups.push_back(name == number ? name : fmt::format("{}:{}", number, name));
  }
  constexpr std::size_t most_listed = 12;
  if (groups.size() > most_listed) groups = {groups.front(), "...", groups.back()};
  return message("pictures {} to {}; rows: {}; groups: {}; sprites in each: {}",
                 "ピクチャ {}～{}: {} 行、グループ {}、各 {} 枚", layout.base, layout.last_number(),
                 layout.rows, fmt::to_string(fmt::join(groups, " ")), layout.slots());
}

Message describe(const Depth& depth) {
  const Message row = depth.tile
                          ? message("the row of pixel {} ({} a row)", "Y座標 {}（1行 {} ドット）",
                                    spelling_of(depth.row), *depth.tile)
                          : message("row {}", "行 {}", spelling_of(depth.row));
  return message("{}, group {}", "{}、グループ {}", row, spelling_of(depth.group));
}

Message caution(const PictureLayout& layout, const Phrase& when) {
  return message("{} it is {}: test for that before you show the picture.",
                 "{} {} になるので、表示する前に条件分岐で確かめてください。", when, layout.none());
}

std::array<Expression, 3> parts_of(const PictureLayout& layout, const Expression& offset) {
  return {offset / (layout.group_count() * layout.slots()),
          offset / layout.slots() % layout.group_count(), offset % layout.slots()};
}

AnyOf outside_of(const PictureLayout& layout, const Expression& number) {
  AnyOf outside;
  add_bounds(outside, number, layout.base, layout.last_number());
  return outside;
}

}  // namespace

Recipe encoder(const PictureLayout& layout, const Depth& depth, const Expression& index,
               Variable out) {
  Recipe recipe{.results = {out}};
  recipe.reads({depth.row, depth.group, index});
  recipe.summary = message("{} = the picture number of {}, index {} ({}). {}",
                           "{} = {}、連番 {} のピクチャ番号（{}）。{}",
                           spelling_of(Expression(out)), describe(depth), spelling_of(index),
                           describe(layout), caution(layout, {"Out of range", "範囲外のときは"}));
  recipe.write = [=](Builder& code) {
    AnyOf outside = outside_of(layout, depth);
    add_bounds(outside, index, 0, layout.slots() - 1);
    code.choose({{outside, [&] { code.set(out, layout.none()); }}}, [&] {
      code.set(out, total({row_of(depth) * (layout.group_count() * layout.slots()),
                           depth.group * layout.slots(), index, layout.base}));
    });
  };
  return recipe;
}

Recipe decoder(const PictureLayout& layout, const Expression& number, std::array<Variable, 3> out) {
  Recipe recipe{.results = {out.begin(), out.end()}};
  recipe.reads({number});
  recipe.summary = message(
      "{}, {} and {} = the row, group and index of picture {} ({}). Out of range all are -1.",
      "{}、{}、{} = ピクチャ {} の行、グループ、連番（{}）。範囲外のときは、すべて -1 です。",
      spelling_of(Expression(out[0])), spelling_of(Expression(out[1])),
      spelling_of(Expression(out[2])), spelling_of(number), describe(layout));
  recipe.write = [=](Builder& code) {
    const auto give = [&](const std::array<Expression, 3>& values) {
      for (std::size_t part = 0; part < out.size(); ++part) code.set(out[part], values[part]);
    };
    code.choose({{outside_of(layout, number), [&] { give({-1, -1, -1}); }}},
                [&] { give(parts_of(layout, code.keep(number - layout.base))); });
  };
  return recipe;
}

Recipe decoder(const PictureLayout& layout, const Expression& number, const Expression& part,
               Variable out) {
  Recipe recipe{.results = {out}};
  recipe.reads({number, part});
  recipe.summary = message(
      "{} = the row, group or index of picture {}, as {} is 0, 1 or 2 ({}). Out of range it is -1.",
      "{} = ピクチャ {} の行、グループ、連番のどれか（{} が 0、1、2 の順。{}）。範囲外のときは -1 "
      "です。",
      spelling_of(Expression(out)), spelling_of(number), spelling_of(part), describe(layout));
  recipe.write = [=](Builder& code) {
    const std::array<Expression, 3> parts = parts_of(layout, number - layout.base);
    code.choose({{outside_of(layout, number), [&] { code.set(out, -1); }},
                 {{{part, Comparison::at_most, 0}}, [&] { code.set(out, parts[0]); }},
                 {{{part, Comparison::at_most, 1}}, [&] { code.set(out, parts[1]); }}},
                [&] { code.set(out, parts[2]); });
  };
  return recipe;
}

Recipe allocator(const PictureLayout& layout, const Depth& depth, Variable counters, Variable out) {
  Recipe recipe{.results = {out}, .state = allocator_reset(layout, counters).state};
  recipe.reads({depth.row, depth.group});
  recipe.summary =
      message("{} = the next free picture number of {} ({}). {}",
              "{} = {} の、次に空いているピクチャ番号（{}）。{}", spelling_of(Expression(out)),
              describe(depth), describe(layout),
              caution(layout, {"When that is full or out of range", "満杯か範囲外のときは"}));
  recipe.write = [=](Builder& code) {
    const auto give_none = [&] { code.set(out, layout.none()); };
    code.choose({{outside_of(layout, depth), give_none}}, [&] {
      const Expression cell = code.let(row_of(depth) * layout.group_count() + depth.group);
      const Expression counter = code.let(cell + counters.address());
      const Expression index = code.load(counter);
      AnyOf full;
      add_bounds(full, index, 0, layout.slots() - 1);
      code.choose({{full, give_none}}, [&] {
        code.set(out, total({cell * layout.slots(), index, layout.base}));
        code.store(counter, index + 1);
      });
    });
  };
  return recipe;
}

Recipe allocator_reset(const PictureLayout& layout, Variable counters) {
  Recipe recipe{
      .summary =
          message("Frees every picture number ({}). Run it at the start of each frame.",
                  "ピクチャ番号をすべて空きに戻します（{}）。毎フレーム、最初に実行してください。",
                  describe(layout))};
  for (std::int32_t cell = 0; cell < layout.cells(); ++cell) {
    recipe.state.push_back({counters.bank, counters.group, counters.index + cell});
  }
  // One command for a range of variables costs five times what one for each does.
  recipe.write = [all = recipe.state](Builder& code) {
    for (const Variable& counter : all) code.set(counter, 0);
  };
  return recipe;
}

Recipe allocator(const PictureLayout& layout, const Expression& action, const Depth& depth,
                 Variable counters, Variable out) {
  Recipe recipe = allocator(layout, depth, counters, out);
  recipe.reads({action});
  recipe.summary =
      message("{} With {} = 1, it frees every number: do that at the start of each frame.",
              "{}{} が 1 なら、すべて空きに戻します（毎フレーム、最初に行ってください）。",
              recipe.summary, spelling_of(action));
  recipe.write = [=, take = recipe.write](Builder& code) {
    const auto reset = [&] {
      allocator_reset(layout, counters).write(code);
      code.set(out, layout.none());
    };
    code.choose({{{{action, Comparison::at_least, 1}}, reset}}, [&] { take(code); });
  };
  return recipe;
}

}  // namespace wolfev::gen
