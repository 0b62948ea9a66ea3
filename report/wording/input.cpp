#include "model/views/input.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

constexpr std::array<Phrase, 9> directions{{
    {"", ""},
    {" 4-Dir", " 4方向"},
    {" Arrows and Diagonals", " 8方向"},
    {" Up (8)", " 上(8)"},
    {" Down (2)", " 下(2)"},
    {" Left (4)", " 左(4)"},
    {" Right (6)", " 右(6)"},
    {" Up/Down (8, 2)", " 上下(8,2)"},
    {" Left/Right (4, 6)", " 左右(4,6)"},
}};

constexpr std::array<Phrase, 4> mouse_readings{{
    {"{}", "{}"},
    {" pointer's X", " Ｘ座標取得"},
    {" pointer's Y", " Ｙ座標取得"},
    {" wheel's turn", " ホイール回転取得"},
}};

constexpr std::array<Phrase, 3> keys_read{{{" Confirm (10)", " 決定(10)"},
                                           {" Cancel (11)", " ｷｬﾝｾﾙ(11)"},
                                           {" Sub-Key (12)", " ｻﾌﾞｷｰ(12)"}}};
constexpr std::array<Phrase, 3> clicks_read{{{" left button (20)", " 左ｸﾘｯｸ(20)"},
                                             {" right button (21)", " 右ｸﾘｯｸ(21)"},
                                             {" middle button (22)", " 中ｸﾘｯｸ(22)"}}};
constexpr std::array<Phrase, 3> keys{
    {{"Confirm  ", "決定  "}, {"Cancel  ", "ｷｬﾝｾﾙ  "}, {"Sub  ", "サブ  "}}};
constexpr std::array<Phrase, 4> arrows{
    {{"Down  ", "↓ｷｰ  "}, {"Left  ", "←ｷｰ  "}, {"Right  ", "→ｷｰ  "}, {"Up  ", "↑ｷｰ  "}}};
constexpr std::array<Phrase, 3> clicks{{{"left button  ", "左クリック  "},
                                        {"right button  ", "右クリック  "},
                                        {"middle button  ", "中クリック  "}}};

// A key's code is its DirectInput scan code plus 100.
struct KeyRow {
  std::int32_t first_code;
  std::string_view letters;
};
constexpr std::array<KeyRow, 4> key_rows{
    {{102, "1234567890"}, {116, "QWERTYUIOP"}, {130, "ASDFGHJKL"}, {144, "ZXCVBNM"}}};
constexpr std::int32_t f1_key = 159;
constexpr std::int32_t f10_key = 168;
constexpr auto named_keys = std::to_array<Term<std::int32_t>>({
    {101, {"Esc", "Esc"}},
    {114, {"BackSpace", "BackSpace"}},
    {115, {"Tab", "Tab"}},
    {128, {"Enter", "Enter"}},
    {129, {"Left Ctrl", "左Ctrl"}},
    {142, {"Shift (left)", "左Shift"}},
    {143, {"\\", "＼"}},
    {154, {"Shift (right)", "右Shift"}},
    {156, {"Alt (left)", "左Alt"}},
    {157, {"Space", "スペース"}},
    {187, {"F11", "F11"}},
    {188, {"F12", "F12"}},
    {257, {"Ctrl (right)", "右Ctrl"}},
    {284, {"Alt (right)", "右Alt"}},
    {299, {"Home", "Home"}},
    {300, {"↑", "↑"}},
    {301, {"PageUp", "PageUp"}},
    {303, {"←", "←"}},
    {305, {"→", "→"}},
    {307, {"End", "End"}},
    {308, {"↓", "↓"}},
    {309, {"PageDown", "PageDown"}},
    {310, {"Insert", "Insert"}},
    {311, {"Delete", "Delete"}},
});

std::optional<std::string> key_name(const Speaker& to, std::int32_t code) {
  for (const auto& [first_code, letters] : key_rows) {
    if (code >= first_code && code - first_code < std::ssize(letters)) {
      return std::string(1, letters[static_cast<std::size_t>(code - first_code)]);
    }
  }
  if (code >= f1_key && code <= f10_key) return fmt::format("F{}", code - f1_key + 1);
  const auto found = std::ranges::find(named_keys, code, &Term<std::int32_t>::key);
  if (found == named_keys.end()) return std::nullopt;
  return to.spell(found->phrase);
}

std::string key_gloss(const Speaker& to, const Operand& key) {
  const std::optional<std::string> name = key_name(to, key.value);
  return name ? to.say(" ( {} Key ) ", " ( {}ｷｰ ) ", *name) : "";
}

std::string keyboard_key(const Speaker& to, const Operand& key) {
  return to.say("key number {}{}", "キーボード入力　コード[ {} ]{}", key, key_gloss(to, key));
}

std::string basic_keys(const Speaker& to, const Buttons& buttons, const Arrows& pressed) {
  return "  " + to.ticked(buttons, keys) + to.ticked(pressed, arrows);
}

/// Here the editor keeps an older wording for all but a common event's own variables.
std::string receiver(const Speaker& to, std::int32_t address) {
  const std::optional<Variable> variable = Variable::at(address);
  if (variable && variable->bank == Bank::own_self) return to.variable(address);
  if (variable && variable->bank == Bank::own_map_self) {
    return to.say("This Event's Self{} / ", "このEvのｾﾙﾌ変数{} / ", variable->index);
  }
  return to.say("Variable {} / ", "変数{} / ", Operand{address});
}

std::string source_read(Speaker& to, const KeyInput& view) {
  using enum KeyInput::Device;
  const Operand key = view.only_key.value_or(Operand());
  const std::string only = to.fill(
      when(view.only_key.has_value(), {" [Key Code [{}] Only]", " [ｷｰｺｰﾄﾞ[{}]のみ判定]"}), key);
  switch (view.device) {
    case basic:
      return to.spell(to.term(directions, view.directions)) + to.ticked(view.buttons, keys_read);
    case keyboard:
      return to.say("Keyboard (100+){}{}", "ｷｰﾎﾞｰﾄﾞ(100～){}{}", only, key_gloss(to, key));
    case pad: return to.say("Pad (300+){}", "ﾊﾟｯﾄﾞ(301～){}", only);
    case mouse:
      return to.say(" the mouse's", " マウス") +
             to.fill(to.term(mouse_readings, view.mouse_reading),
                     to.ticked(view.buttons, clicks_read));
  }
  return to.spell(to.give_up());
}

std::string synthesized(Speaker& to, const SynthesizeInput& view) {
  using enum SynthesizeInput::Device;
  if (view.device == basic) return basic_keys(to, view.buttons, view.arrows);
  if (view.device == keyboard) return keyboard_key(to, view.key);
  if (view.device != mouse) to.give_up();
  std::string words = to.say("Mouse  ", "マウス  ") + to.ticked(view.buttons, clicks);
  if (view.pointer)
    words +=
        to.say("pointer to ({}, {})", "[ ﾏｳｽX:  {} / Y:  {} ]", view.pointer->x, view.pointer->y);
  if (view.wheel) {
    words += to.say("wheel turned by {}{}", "[ マウスホイール:  {}{} ]",
                    when(view.wheel->value >= 0, {"+", "+"}), *view.wheel);
  }
  return words;
}

std::string restricted(Speaker& to, const RestrictInput& view) {
  constexpr std::array<Phrase, 3> levels{{
      {" [ Movement ✓   Key Input ✓ ]", " [ 移動時○　キー入力○ ]"},
      {" [ Movement ×   Key Input ✓ ]", " [ 移動時×　キー入力○ ]"},
      {" [ blocked altogether ]", " [ 移動時×　キー入力× ]"},
  }};
  constexpr std::array<Phrase, 4> devices{{
      {"{}", "{}"},
      {"the mouse", "マウス入力全て  "},
      {"the gamepad", "パッド入力全て　"},
      {"everything", "全てのデバイス　"},
  }};
  if (!view.device)
    return basic_keys(to, view.buttons, view.arrows) + to.spell(to.term(levels, view.level));
  return to.fill(to.term(devices, *view.device), keyboard_key(to, view.key)) +
         (view.level == RestrictInput::Level::allow ? to.say(" [ allowed ]", " [ 許可する ]")
                                                    : to.say(" [ blocked ]", " [ 禁止する ]"));
}

}  // namespace

std::string key_input(Speaker& to, const Command& command) {
  const KeyInput view = KeyInput::of(command);
  if (view.has_unknown_options) to.give_up();
  const Phrase mode = view.waits ? Phrase{"Wait for Input <!>", "入力待ち【！】"}
                                 : Phrase{"Normal Input", "通常入力"};
  return to.say("■Key Input: {} [{}] {}", "■キー入力：{} [{}] {}", receiver(to, view.target), mode,
                source_read(to, view));
}

std::string synthesize_input(Speaker& to, const Command& command) {
  return to.say("■Simulate Input: {}", "■自動キー入力: {}",
                synthesized(to, SynthesizeInput::of(command)));
}

std::string restrict_input(Speaker& to, const Command& command) {
  return to.say("■Enable/Disable Input: {}", "■キー入力禁止/許可: {}",
                restricted(to, RestrictInput::of(command)));
}

}  // namespace wolfev::wording
