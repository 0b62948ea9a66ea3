#include <array>
#include <utility>

#include "model/views/set_string.hpp"
#include "model/views/set_variable.hpp"
#include "report/wording/operators.hpp"
#include "report/wording/sentences.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

constexpr std::array<Phrase, 10> operators{{
    {"+", "+"},
    {"-", "-"},
    {"*", "*"},
    {"/", "/"},
    {"%", "%"},
    {"Bitwise AND", "ﾋﾞｯﾄ積"},
    {" to ", "～"},
    {"OR", "ビット和"},
    {"XOR", "排他ビット"},
    {"<<", "ビットシフト<<"},
}};

constexpr auto string_operations = [] {
  using enum StringOperation;
  return std::to_array<Term<StringOperation>>({
      {set, {" = ", " = "}},
      {append, {" += ", " += "}},
      {copy_line, {" =<Top Line of> ", " =<上1行ｺﾋﾟｰ> "}},
      {cut_line, {" =<Cut 1st Line> ", " =<上1行切出(→文ｶｯﾄ)> "}},
      {cut_character, {" =<Take One Character Off the Front of> ", " =<1文字切出> "}},
      {read_file, {" =<Contents of> ", " =<ﾌｧｲﾙ内容読込> "}},
      {write_file, {" =<Written Out to> ", " =<を→のﾌｧｲﾙに出力> "}},
      {list_folder, {" =<Names in the Directory> ", " =<→のﾌｫﾙﾀﾞのﾌｧｲﾙﾘｽﾄ取得> "}},
      {remove_all, {" =<Remove All> ", " =<から→の文字列を全消去> "}},
      {replace, {" =<Replace> ", " =<から文字列を置換> "}},
      {keep_before, {" =<Keep What Precedes> ", " =<から指定文字まで切り出し> "}},
      {keep_after, {" =<Keep What Follows> ", " =<の指定文字以降を切り出し> "}},
      {hidden_command, {" =<Execute Special Code> ", " =<隠しコード実行>"}},
  });
}();

constexpr std::size_t longest_literal = 100;

std::string cell_target(const Speaker& to, const SetVariable::CellTarget& cell) {
  std::string words =
      to.say("VarDB[ {} : {} : {} ]", "可変DB[ {} : {} : {} ]", cell.type, cell.record, cell.field);
  const auto type = cell.type.constant();
  const auto field = cell.field.constant();
  if (!type || !field || !to.catalog().knows(DatabaseKind::changeable)) return words;
  const Catalog::List fields{DatabaseKind::changeable, Catalog::List::Of::fields, *type};
  return fmt::format("{}({})", words, to.name_in(fields, *field));
}

std::string target(Speaker& to, const SetVariable& view) {
  std::string words = view.cell ? cell_target(to, *view.cell) : to.variable(view.target.value);
  if (view.range) {
    const std::int64_t last = std::int64_t{view.target.value} + *view.range;
    if (!std::in_range<std::int32_t>(last)) to.give_up();
    words += to.say(" to {}", "～{}", Operand{static_cast<std::int32_t>(last)});
  }
  return view.target.indirect ? "V[" + words + ']' : words;
}

std::string string_source(Speaker& to, const SetString& view) {
  const auto quoted = [&](std::string_view bytes) {
    return '"' + abridged(to.text(bytes), to.at_most(longest_literal)) + '"';
  };
  const Operand value{view.source_value};
  if (view.operation == StringOperation::replace) {
    return quoted(view.text) + " → " + quoted(view.replacement);
  }
  switch (view.source) {
    case StringSource::literal: return quoted(view.text);
    case StringSource::variable: return to.spell(value);
    case StringSource::indirect:
      return to.say("String at Position [{}]", "位置[{}]の文字列", value);
    case StringSource::keyboard:
      return to.say("Keyboard Input {} Bytes {} {}", "ｷｰﾎﾞｰﾄﾞ入力 {}ﾊﾞｲﾄ {} {}", value,
                    when(view.entry_cancellable, {"[Cancellable]", "[ｷｬﾝｾﾙ可]"}),
                    when(view.entry_starts_filled, {"[Prefilled]", "[書き換え]"}));
  }
  return to.spell(to.give_up());
}

}  // namespace

std::string set_variable(Speaker& to, const Command& command) {
  const SetVariable view = SetVariable::of(command);
  std::string options =
      to.spell(when(view.limited, {"Limit", "リ"})) + to.spell(when(view.real, {"Real", "実"}));
  if (!options.empty()) options = '[' + options + "] ";
  const Phrase between =
      view.assignment == Assignment::angle ? Phrase{"  Y: ", "  Y: "} : to.term(operators, view.op);
  return to.say("■Set Variable: {}{} {} {} {} {} ", "■変数操作: {}{} {} {} {} {} ", options,
                target(to, view), to.term(assignments, view.assignment), view.left, between,
                view.right);
}

std::string set_string(Speaker& to, const Command& command) {
  const SetString view = SetString::of(command);
  return to.say("■Set String: {}{}{}", "■文字列操作：{}{}{}", view.target,
                to.term(string_operations, view.operation), string_source(to, view));
}

}  // namespace wolfev::wording
