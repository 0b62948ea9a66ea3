#include "driver/gen/picture_job.hpp"

#include <algorithm>
#include <limits>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "codegen/generators/picture_number.hpp"
#include "driver/gen/generation.hpp"
#include "driver/option_values.hpp"
#include "model/ascii.hpp"
#include "model/typed_text.hpp"
#include "model/variable_spelling.hpp"
#include "report/generated.hpp"

namespace wolfev {
namespace {

// Far above any screen of sprites, and low enough that every number fits on every path.
constexpr std::int32_t most_rows = 100'000;
constexpr std::int32_t most_groups = 100;
constexpr std::int32_t most_pictures = 1'000'000'000;
constexpr std::int32_t largest_base = 999'999'999;
constexpr std::int32_t most_counters = 10'000;

std::vector<std::string> groups_for(const std::string& list) {
  std::vector<std::string> names;
  if (is_typed_number(list)) {
    names.resize(static_cast<std::size_t>(number_for("--groups", list, 1, most_groups)));
    for (std::size_t group = 0; group < names.size(); ++group) names[group] = std::to_string(group);
    return names;
  }
  boost::split(names, boost::replace_all_copy(narrowed(list), "、", ","), boost::is_any_of(","));
  for (std::string& name : names) boost::trim(name);
  for (const std::string& name : names) {
    const bool is_name = !name.empty() && name == printable(name) && !is_typed_number(name) &&
                         !parse_variable(name) && name.find('<') == std::string::npos;
    if (is_name && std::ranges::count(names, name) == 1 && names.size() <= most_groups) continue;
    refuse_option(
        "--groups", list,
        message("give up to {} different names from back to front, such as object,enemy,hero. "
                "A name is not a number or a variable, and has no `<`",
                "object,enemy,hero のように、奥から順に、異なる名前を {} 個まで並べてください。"
                "数値や変数と同じ名前と、`<` は使えません",
                most_groups));
  }
  return names;
}

gen::Expression group_for(const Typed& typed, const gen::PictureLayout& layout, Generation& job) {
  const std::vector<std::string>& names = layout.groups;
  if (typed && !is_typed_number(*typed) && !parse_variable(*typed)) {
    auto found = std::ranges::find(names, narrowed(*typed));
    if (found == names.end()) {
      found = std::ranges::find_if(names, [&](const std::string& name) {
        return equal_in_any_case(name, narrowed(*typed));
      });
    }
    if (found != names.end()) return static_cast<std::int32_t>(found - names.begin());
    refuse_option("--group", *typed,
                  message("give a variable, a number, or one of {}",
                          "変数か数値、または {} のどれかを指定してください",
                          fmt::to_string(fmt::join(names, ", "))));
  }
  std::vector<Message> choices;
  choices.reserve(names.size());
  for (const std::string& name : names) choices.push_back({name, name});
  return job.read({"--group", typed, {"group", "グループ"}, 0, layout.group_count() - 1, choices});
}

gen::Depth depth_for(const PictureOptions& options, const gen::PictureLayout& layout,
                     Generation& job) {
  gen::Depth depth;
  if (options.y || options.tile) {
    if (options.row || !options.tile) {
      refuse(
          message("give either --row, or --y with --tile",
                  "--row か、--y と --tile の組の、どちらかを指定してください"),
          message("--tile is the height of a row in pixels", "--tile は1行の高さ（ドット）です"));
    }
    depth.tile = number_for("--tile", *options.tile, 1, 10'000);
    depth.row =
        job.read({"--y", options.y, {"y", "足元のY座標"}, 0, layout.rows * *depth.tile - 1});
  } else {
    depth.row = job.read({"--row", options.row, {"row", "行"}, 0, layout.rows - 1});
  }
  depth.group = group_for(options.group, layout, job);
  return depth;
}

Variable counters_for(const PictureOptions& options, const gen::PictureLayout& layout,
                      Generation& job) {
  constexpr Variable own{Bank::own_self, 0, 20};
  constexpr std::int32_t room = std::int32_t{CommonEvent::self_variable_count} - own.index;
  if (layout.cells() > most_counters) {
    refuse(
        message(
            "the allocator counts at most {} groups of rows, but this layout has {}",
            "自動割り当てで数えられる「行×グループ」は {} 個までですが、この配置には {} 個あります",
            most_counters, layout.cells()),
        message("use fewer rows or groups", "行かグループを減らしてください"));
  }
  if (options.counters) return job.writable("--counters", options.counters, layout.cells());
  if (job.makes_function() && layout.cells() <= room) return own;
  refuse(message("the allocator keeps a count in {} variables in a row",
                 "自動割り当てには、枚数を数える変数が連続で {} 個必要です", layout.cells()),
         message("give the first of them, as in --counters V1-0",
                 "--counters V1-0 のように、先頭の変数を指定してください"));
}

gen::Recipe decoder_for(const PictureOptions& options, const gen::PictureLayout& layout,
                        Generation& job) {
  const gen::Expression number = job.read(
      {"--number", options.number, {"picture", "ピクチャ番号"}, layout.base, layout.last_number()});
  const Variable out = job.out(3);
  if (job.makes_function()) {
    const gen::Expression part =
        job.read({"",
                  std::nullopt,
                  {"part", "求める値"},
                  0,
                  0,
                  {{"row", "行"}, {"group", "グループ"}, {"index", "連番"}}});
    return gen::decoder(layout, number, part, out);
  }
  const auto after = [&](std::int32_t places) {
    return Variable{out.bank, out.group, out.index + places};
  };
  return gen::decoder(layout, number, {out, after(1), after(2)});
}

gen::Recipe allocator_for(const PictureOptions& options, const gen::PictureLayout& layout,
                          Generation& job) {
  const Variable counters = counters_for(options, layout, job);
  if (job.makes_function()) {
    const gen::Expression action = job.read({"",
                                             std::nullopt,
                                             {"action", "処理"},
                                             0,
                                             0,
                                             {{"register", "番号を取得"}, {"reset", "リセット"}}});
    return gen::allocator(layout, action, depth_for(options, layout, job), counters, job.out());
  }
  if (options.job == PictureJob::reset) return gen::allocator_reset(layout, counters);
  const gen::Depth depth = depth_for(options, layout, job);
  return gen::allocator(layout, depth, counters, job.out());
}

Outcome generate_code(const PictureOptions& options, const gen::PictureLayout& layout,
                      Generation& job) {
  constexpr Phrase other_mode{"it belongs to another --mode", "別の --mode 用のオプションのため"};
  job.ignore("--index", options.index && options.job != PictureJob::number, other_mode);
  job.ignore("--number", options.number && options.job != PictureJob::decode, other_mode);
  job.ignore("--counters", options.counters && options.job < PictureJob::allocate, other_mode);
  const bool has_no_sprite = options.job == PictureJob::decode ||
                             (options.job == PictureJob::reset && !job.makes_function());
  for (const auto& [name, given] :
       {std::pair("--row", options.row), {"--y", options.y}, {"--group", options.group}}) {
    job.ignore(name, given && has_no_sprite, other_mode);
  }
  if (options.job == PictureJob::decode) {
    return job.finish(decoder_for(options, layout, job),
                      message("Decode picture number", "ピクチャ番号の分解"));
  }
  if (options.job != PictureJob::number) {
    return job.finish(allocator_for(options, layout, job),
                      message("Allocate picture number", "ピクチャ番号の割り当て"));
  }
  const gen::Depth depth = depth_for(options, layout, job);
  const gen::Expression index =
      job.read({"--index", options.index, {"index", "連番"}, 0, layout.slots() - 1});
  return job.finish(gen::encoder(layout, depth, index, job.out()),
                    message("Picture number", "ピクチャ番号の計算"));
}

}  // namespace

gen::PictureLayout layout_for(const PictureOptions& options) {
  gen::PictureLayout layout;
  if (options.rows) layout.rows = number_for("--rows", *options.rows, 1, most_rows);
  if (options.groups) layout.groups = groups_for(*options.groups);
  if (options.pictures)
    layout.pictures = number_for("--pictures", *options.pictures, 1, most_pictures);
  if (options.base) layout.base = number_for("--base", *options.base, -largest_base, largest_base);
  if (layout.slots() > 0) return layout;
  refuse(
      message("{} pictures leave none for each of {} groups in {} rows",
              "ピクチャ {0} 枚では、{2} 行 × {1} グループに1枚ずつも割り当てられません",
              layout.pictures, layout.group_count(), layout.rows),
      message("give --pictures {} or more", "--pictures を {} 以上にしてください", layout.cells()));
}

Outcome generate(const PictureOptions& picture, const GenOptions& options, const Style& style) {
  Generation job(options, style);
  const gen::PictureLayout layout = layout_for(picture);
  for (auto& [problem, advice] : gen::check(layout, job.engine())) job.warn(problem, advice);
  std::string table = options.table ? layout_table(layout, style) : "";
  if (options.table && !options.output) return job.finish(std::move(table));
  Outcome outcome = generate_code(picture, layout, job);
  outcome.output += table;
  return outcome;
}

}  // namespace wolfev
