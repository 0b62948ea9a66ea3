#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::unknown_variable {
namespace {

bool takes_plain_numbers(Code code) {
  return code == Code::set_variable || code == Code::number_condition ||
         code == Code::counted_loop || code == Code::wait || code == Code::call_by_id ||
         code == Code::call_by_name || code == Code::database || code == Code::set_string ||
         code == Code::string_condition;
}

bool is_unknown(const Check& check, const Access& access) {
  if (own_selves(access).any()) return false;
  if (!access.is_direct() || access.in_text || Cell::at(access.address)) return false;
  const std::optional<Variable> variable = Variable::at(access.address);
  return !variable || !check.facts.fast_path().defined().has(*variable);
}

Finding finding_for(const Access& access) {
  if (access.writes()) {
    return Finding{
        .message = message("{} is no variable of this game, so nothing is stored",
                           "{} はこのゲームにない変数なので、代入されません", access.address),
        .help = message("add it to the system database, or pick another",
                        "システムDBで変数の数を増やすか、別の変数を選んでください")};
  }
  return Finding{
      .message = message(
          "{} is taken for a variable, but this game has no such variable, so it reads as 0",
          "{} は変数呼び出し値とみなされますが、該当する変数がないため 0 になります",
          access.address),
      .help = message(
          "for the number itself, tick \"Don't call data\" (データを呼ばない), or write 0 - (-{})",
          "数値そのものなら、「データを呼ばない」にチェックを入れるか、0 - (-{}) と書いてください",
          access.address)};
}

void find(Check& check) {
  const auto is_wrong = [&](const Access& access) { return is_unknown(check, access); };
  for (const ScriptFacts& script : check.scripts()) {
    if (std::ranges::none_of(script.effects().all_accesses(), is_wrong)) continue;
    for (Line line = 0; line < script.lines().size(); ++line) {
      if (!takes_plain_numbers(script.lines()[line].code()) || !script.can_run(line)) continue;
      const std::span<const Access> accesses = script.effects()[line].accesses;
      const auto wrong = std::ranges::find_if(accesses, is_wrong);
      if (wrong == accesses.end()) continue;
      Finding finding = finding_for(*wrong);
      finding.line = line;
      check.report(script, std::move(finding));
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "unknown-variable",
    .summary = {"A number of a million or more that names no variable",
                "どの変数も指さない、100万以上の数値"},
    .explanation = {"From 1,000,000 up, a number names a variable. One that names none, or a "
                    "variable past those that the system database defines, reads as 0 with no "
                    "error. So a price or a score of five million becomes 0.",
                    "100万以上の数値は変数呼び出し値として扱われます。該当する変数がない場合や、シ"
                    "ステムDBで定義した数を超える変数の場合は、エラーにならずに 0 "
                    "になります。500万のつもりの値段やスコアが 0 になってしまいます。"},
    .bad = R"x([121][4,0]<0>(2000000,5000000,0,0)())x",
    .good = R"x([121][4,0]<0>(2000000,0,-5000000,4096)())x",
    .check = find,
};

}  // namespace wolfev::rules::unknown_variable
