#include <set>
#include <tuple>

#include "analyzer/check.hpp"
#include "analyzer/directives.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::bad_directive {
namespace {

/// Each finding twice: at its line, and in its event.
using Places = std::set<std::tuple<const ScriptFacts*, std::string_view, std::optional<Line>>>;

Places places_found(const Check& check) {
  Places places;
  for (const auto& [script, finding] : check.reports) {
    places.emplace(script, finding.rule, finding.line);
    places.emplace(script, finding.rule, std::nullopt);
  }
  return places;
}

/// With less than the game, or with the rule off, the finding may only be out of sight.
void check_use(Check& check, const ScriptFacts& script, const Directive& directive,
               std::string_view name, const Lazy<Places>& found) {
  if (!check.facts.project().whole || std::ranges::count(check.rules_run, name) == 0 ||
      found.get([&] { return places_found(check); }).contains({&script, name, directive.place()}))
    return;
  const Phrase where = directive.place() ? Phrase{"on the next line", "次の行"}
                                         : Phrase{"in this event", "このイベント"};
  check.report(
      script,
      {.line = directive.comment,
       .message = message("`{0}` finds nothing to ignore {1}",
                          "{1}に、抑制する `{0}` の指摘はありません", name, where),
       .help = message("remove the comment, or move it just above the line that the finding marks",
                       "コメント文を削除するか、指摘される行の直前に移してください")});
}

void find(Check& check) {
  const Lazy<Places> found;
  for (const ScriptFacts& script : check.scripts()) {
    for (const Directive& directive : directives_in(script)) {
      if (directive.scope == Directive::Scope::unknown) {
        check.report(
            script,
            {.line = directive.comment,
             .message = message("wolfev does not understand this comment",
                                "wolfev へのコメントとして解釈できません"),
             .help = message(
                 "write `wolfev: ignore RULE` for the next line, or `wolfev: ignore-event RULE`",
                 "次の行だけなら `wolfev: ignore ルール名`、イベント全体なら `wolfev: ignore-event "
                 "ルール名` と書いてください")});
        continue;
      }
      for (const std::string& name : directive.rules) {
        if (find_rule(name) != nullptr) {
          check_use(check, script, directive, name, found);
          continue;
        }
        check.report(script, {.line = directive.comment,
                              .message = message("there is no rule `{}`",
                                                 "`{}` というルールはありません", name),
                              .help = suggest_rule(name)});
      }
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "bad-directive",
    .summary = {"A `wolfev:` comment that silences nothing", "何も抑制しない「wolfev:」コメント"},
    .explanation =
        {"A comment `wolfev: ignore RULE` silences that rule for the next line, and `wolfev: "
         "ignore-event RULE` for the whole event. One with a misspelt word would do nothing, and "
         "so would one whose finding has moved or gone.",
         "`wolfev: ignore ルール名` というコメント文は次の行について、`wolfev: ignore-event "
         "ルール名` "
         "はイベント全体について、そのルールの指摘を抑制します。つづりを間違えると、何も抑制されま"
         "せん。対象の指摘が移動したり、なくなったりした場合も同じです。"},
    .bad = R"x([103][0,1]<0>()("wolfev: ignore val-wach")
[106][0,1]<0>()("ValWatch:2000000"))x",
    .good = R"x([103][0,1]<0>()("wolfev: ignore val-watch")
[106][0,1]<0>()("ValWatch:2000000"))x",
    .check = find,
};

}  // namespace wolfev::rules::bad_directive
