#include <array>

#include "report/figures.hpp"
#include "report/location.hpp"
#include "report/references.hpp"
#include "report/run.hpp"
#include "report/wording/names.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

std::string shown(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return '"' + printable(*text) + '"';
  return std::to_string(std::get<std::int32_t>(value));
}

/// As the editor words the command, with its variables' values and its place.
std::string described(const UnmodelledLine& unmodelled, const Project& project,
                      const Wording& wording, Language language) {
  const auto& [script, line] = unmodelled.place;
  Message place = message("{}, line {}", "{}の {} 行目", title_of(script), line);
  for (const auto& [address, value] : unmodelled.variables) {
    place = message("{}; {} = {}", "{}、{} = {}", place,
                    spell_variable(address, project, script, language), value);
  }
  return message("not modelled: {} ({})", "再現なし: {}（{}）", wording.sentence(script, line),
                 place)
      .in(language);
}

std::string trace_of(const RunReport& report, const Style& style) {
  const RunResult& result = report.result;
  const Wording wording(report.project, style.language);
  std::string out;
  for (std::size_t k = 0; k < result.trace.size(); ++k) {
    const Message frame = message("frame {}", "{}フレーム目", result.trace[k].frame);
    const auto unmodelled = result.unmodelled.find(k);
    out += fmt::format(
        "{}  {}\n", style.paint(Color::blue, frame.in(style.language)),
        printable(unmodelled == result.unmodelled.end()
                      ? in(result.trace[k].text, style.language)
                      : described(unmodelled->second, report.project, wording, style.language)));
  }
  if (result.trace_left_out == 0) return out;
  return out +
         message("and {} more that are not shown\n", "ほか {} 件は省略\n", result.trace_left_out)
             .in(style.language);
}

std::string variables_of(const RunReport& report, Language language) {
  const RunResult& result = report.result;
  std::string out;
  const auto list = [&](const auto& values) {
    for (const auto& [address, value] : values) {
      out += fmt::format("{} = {}\n",
                         printable(spell_variable(address, report.project, report.event, language)),
                         shown(value));
    }
  };
  list(result.variables);
  list(result.strings);
  list(result.self);
  if (result.returned && !result.fault && !result.unfinished) {
    out += message("result: {}\n", "返り値: {}\n", shown(*result.returned)).in(language);
  }
  if (!out.empty()) return out;
  return message("Every variable is 0 or empty.\n", "変数はすべて 0 か空です。\n").in(language);
}

std::string cells_of(const CellChanges& changes, Language language) {
  constexpr std::size_t most_shown = 200;
  const std::size_t count = std::min(changes.listed.size(), most_shown);
  std::string out;
  for (const auto& [cell, names, before, after] : std::span(changes.listed).first(count)) {
    std::string label;
    for (const std::string& name : names) {
      if (!name.empty()) label += (label.empty() ? " " : " / ") + printable(name);
    }
    out += message("{}[{}:{}:{}]{} = {} (was {})\n", "{}[{}:{}:{}]{} = {}（変更前 {}）\n",
                   database_prefixes[static_cast<std::size_t>(cell.database)], cell.type,
                   cell.record, cell.field, label, shown(after), shown(before))
               .in(language);
  }
  const std::uint64_t more = changes.listed.size() - count + changes.left_out;
  if (more == 0) return out;
  return out + message("and {} more; --format json lists up to {}\n",
                       "ほか {} 件は省略（--format json では {} 件まで出力します）\n", more,
                       figure(CellChanges::most_listed))
                   .in(language);
}

std::string notes_of(const RunReport& report, const Style& style) {
  const RunResult& result = report.result;
  std::vector<Message> notes;
  notes.reserve(result.notes.size());
  for (const auto& [english, japanese] : result.notes) notes.push_back({english, japanese});
  if (result.unfinished) {
    notes.push_back(message("the call was still waiting when the frames ran out",
                            "指定のフレーム数が過ぎた時点で、呼び出しはまだ終わっていません"));
  }
  if (result.game_ended) {
    notes.push_back(message("an event quit the game or returned to the title",
                            "イベントがゲームを終了したか、タイトル画面に戻りました"));
  }
  if (report.project.engine != Engine::v2) {
    notes.push_back(
        message("engine {} runs as its manual says, and elsewhere as 2.10 does",
                "バージョン {} の動作はマニュアルに従い、記載のない点は 2.10 と同じとしています",
                name_of(report.project.engine)));
  }
  std::string out;
  for (const Message& note : notes) {
    out +=
        fmt::format("{}: {}\n", style.paint(Color::cyan, Phrase{"note", "参考"}.in(style.language)),
                    printable(note.in(style.language)));
  }
  return out;
}

std::string totals_of(const RunReport& report, Language language) {
  const RunResult& result = report.result;
  const std::string share = percentage(report.share_of_frame(result.cost));
  const int rate = report.project.settings.frames_per_second;
  const Message frames = result.frames == 1 ? message("1 frame", "1 フレーム")
                                            : message("{} frames", "{} フレーム",
                                                      figure(static_cast<double>(result.frames)));
  std::string out = message("{0} commands in {1}; cost {2}, which is {3} of {4} at {5} FPS.\n",
                            "{1}で {0} コマンド。負荷は {2} で、{5} FPS の{4}の {3} です。\n",
                            figure(static_cast<double>(result.commands)), frames,
                            figure(result.cost.units), share,
                            result.frames == 1 ? Phrase{"a frame", " 1 フレーム"}
                                               : Phrase{"each frame", "各フレーム"},
                            rate)
                        .in(language);
  if (const auto& timing = result.timing) {
    out += message("{} frames drawn, {} skipped; drift {:.1f} ms.\n",
                   "描画 {} フレーム、スキップ {} フレーム、ずれ {:.1f} ms。\n", timing->drawn,
                   timing->skipped, timing->drift_in_milliseconds())
               .in(language);
  }
  return out + cost_footnote(result.cost.assumed, report.calibrated).in(language) + '\n';
}

}  // namespace

std::string render_fault(const RunReport& report, const Style& style) {
  constexpr std::array<Phrase, 3> kinds{{{"engine error", "エンジンのエラー"},
                                         {"Game.exe would crash", "Game.exe が異常終了します"},
                                         {"stopped", "中止しました"}}};
  constexpr std::size_t shown_at_each_end = 8;
  const RunResult& result = report.result;
  if (!result.fault) return {};
  const Language language = style.language;
  std::string out = fmt::format(
      "{}: {}\n",
      style.paint(Color::red, kinds[static_cast<std::size_t>(result.fault->kind)].in(language)),
      style.paint(Color::bold, printable(in(result.fault->reason, language))));
  const std::size_t depth = result.stack.size();
  for (std::size_t k = 0; k < depth; ++k) {
    const auto& [script, line] = result.stack[k];
    const std::string place = printable(place_of(script, line).in(language));
    if (k == 0) {
      out += fmt::format("  {} {}\n", style.paint(Color::blue, "-->"), place);
      if (line >= script.script->commands.size()) continue;
      out += fmt::format("{} {}\n", style.paint(Color::blue, fmt::format("{:>3} |", line)),
                         printable(Wording(report.project, language).sentence(script, line)));
    } else if (k < shown_at_each_end || k + shown_at_each_end >= depth) {
      out += message("  called from {}\n", "  呼び出し元: {}\n", place).in(language);
    } else if (k == shown_at_each_end) {
      out += message("  … {} more calls\n", "  …ほか {} 階層\n", depth - 2 * k).in(language);
    }
  }
  return out;
}

std::string render_run_text(const RunReport& report, const Style& style) {
  std::string out;
  for (const std::string& part :
       {trace_of(report, style), variables_of(report, style.language),
        cells_of(report.result.cells, style.language),
        report.result.profile ? render_profile(report, style) : "",
        notes_of(report, style) + totals_of(report, style.language), render_fault(report, style)}) {
    if (!part.empty()) out += (out.empty() ? "" : "\n") + part;
  }
  return out;
}

}  // namespace wolfev
