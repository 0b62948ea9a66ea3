#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"
#include "model/views/call.hpp"

namespace wolfev::rules::overwritten_argument {
namespace {

/// The first self variable that an argument reads after an earlier argument has replaced it.
std::optional<std::size_t> first_overwritten(const Call& call, const ScriptRef& script) {
  SelfSet replaced;
  const auto pass = [&](std::optional<std::size_t> source, std::size_t target) {
    const bool is_stale = source && replaced[*source];
    replaced[target] = source != target;
    return is_stale;
  };
  for (std::size_t k = 0; k < call.numbers.size(); ++k) {
    const std::optional<std::size_t> source = own_self_index(call.numbers[k].value, script);
    if (pass(source, k)) return source;
  }
  for (std::size_t k = 0; k < call.strings.size(); ++k) {
    const StringOperand& text = call.strings[k];
    const auto source = text.is_literal ? std::nullopt : own_self_index(text.address, script);
    if (pass(source, wolf::first_string_self + k)) return source;
  }
  return std::nullopt;
}

void find(Check& check) {
  check.each_call([&](const ScriptFacts& script, const CallSite& site) {
    if (site.only_callee() != site.caller || script.ref().common_event == nullptr) return;
    const std::optional<std::size_t> index =
        first_overwritten(Call::of(script.lines()[site.line]), script.ref());
    if (!index) return;
    check.report(script,
                 {.line = site.line,
                  .message = message(
                      "an earlier argument overwrites CSelf{} before this call reads it",
                      "CSelf{} は、引数として読まれる前に、手前の引数で上書きされます", *index),
                  .help = message("copy it to another self variable first, and pass the copy",
                                  "先に別のセルフ変数へコピーして、そちらを渡してください")});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "overwritten-argument",
    .summary = {"A call of an event by itself whose arguments overwrite each other",
                "引数どうしが上書きし合う、自分自身の呼び出し"},
    .explanation =
        {"The engine stores each argument before it reads the next. When an event calls itself, "
         "the arguments land in its own self variables, so passing (CSelf1, CSelf0) does not swap "
         "them: both get CSelf1.",
         "引数は、1つ読むたびにすぐ代入されます。自分自身を呼び出すと代入先は自分のセルフ変数なので"
         "、（CSelf1, CSelf0）を渡しても入れ替わらず、両方とも CSelf1 の値になります。"},
    .bad = R"x(VALINPUT_NUM=2
[111][4,0]<0>(1,1600000,1600001,0)()
[401][1,0]<0>(1)()
[210][4,0]<1>(500000,2,1600001,1600000)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x(VALINPUT_NUM=2
[111][4,0]<0>(1,1600000,1600001,0)()
[401][1,0]<0>(1)()
[121][4,0]<1>(1600010,1600000,0,0)()
[210][4,0]<1>(500000,2,1600001,1600010)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::overwritten_argument
