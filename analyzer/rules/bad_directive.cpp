#include "analyzer/check.hpp"
#include "analyzer/directives.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::bad_directive {
namespace {

void find(Check& check) {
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
        if (find_rule(name) != nullptr) continue;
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
         "ignore-event RULE` for the whole event. One with a misspelt word would do nothing.",
         "`wolfev: ignore ルール名` というコメント文は次の行について、`wolfev: ignore-event "
         "ルール名` "
         "はイベント全体について、そのルールの指摘を抑制します。つづりを間違えると、何も抑制されま"
         "せん。"},
    .bad = R"x([103][0,1]<0>()("wolfev: ignore val-wach")
[106][0,1]<0>()("ValWatch:2000000"))x",
    .good = R"x([103][0,1]<0>()("wolfev: ignore val-watch")
[106][0,1]<0>()("ValWatch:2000000"))x",
    .check = find,
};

}  // namespace wolfev::rules::bad_directive
