#include "driver/refs.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "model/variable_spelling.hpp"

namespace wolfev::cli {
namespace {

Outcome do_refs(const Arguments& arguments) {
  RefsRequest request{.input = arguments.input(),
                      .owner = arguments.value("--event"),
                      .format = arguments.choice<RefsFormat>("--format").value_or(RefsFormat::text),
                      .in_full = arguments.has("--all")};
  if (arguments.has("--unused") == (arguments.operands.size() > 1)) {
    refuse(message("`refs` needs either a thing to look for, or --unused",
                   "`refs` には、調べる対象か --unused のどちらか一方が必要です"),
           message("see `wolfev refs --help`", "`wolfev refs --help` で使い方を確認できます"));
  }
  if (arguments.operands.size() > 1) request.thing = arguments.operands.back();
  request.input.paths.resize(1);
  Outcome outcome = list_references(request, arguments.style);
  const std::optional<Variable> variable = parse_variable(request.thing.value_or(""));
  if (!variable || (variable->bank != Bank::own_self && variable->bank != Bank::own_map_self))
    arguments.warn_of_idle({"--event"}, {"except on a self variable", "セルフ変数以外を調べる場合"},
                           outcome);
  if (!request.thing)
    arguments.warn_of_idle({"--all"}, {"with --unused", "--unused を付けた場合"}, outcome);
  return outcome;
}

}  // namespace

Command refs_command() {
  return {
      .name = "refs",
      .operand = "GAME [THING]",
      .arity = Arity::one_or_two,
      .summary = {"show who reads, writes or calls something",
                  "変数、DBの項目、イベント、ピクチャの使用箇所を表示する"},
      .examples =
          "wolfev refs MyGame V3\n"
          "wolfev refs MyGame CSelf10 --event 48\n"
          "wolfev refs MyGame common:48\n"
          "wolfev refs MyGame udb:Items:Price\n"
          "wolfev refs MyGame picture:100\n"
          "wolfev refs MyGame --unused",
      .options =
          {{"--unused", "", {"list what nothing uses", "どこからも使われていないものを表示する"}},
           {"--event", "ID|NAME", {"the event of a self variable", "セルフ変数の持ち主のイベント"}},
           {"--all",
            "",
            {"list every line that may reach it indirectly",
             "間接的に使っている可能性のある行もすべて表示する"}},
           {"--format",
            "text|json",
            {"for people, or for programs", "人が読む形式か、プログラム用の形式"}},
           whole_option},
      .run = do_refs,
  };
}

}  // namespace wolfev::cli
