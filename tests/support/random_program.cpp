#include "tests/support/random_program.hpp"

#include <random>
#include <vector>

#include "tests/support/code.hpp"

namespace wolfev::test {
namespace {

// Each draw is a statement of its own or stands in braces, so every compiler makes the same
// program.
class Generator {
 public:
  explicit Generator(std::uint32_t seed) : random_(seed) {}

  std::string program() {
    std::vector<ExportedEvent> events;
    for (event_ = 0; event_ < event_count; ++event_) {
      // V8 points at a number and V9 at a string.
      std::string code =
          line(121, {2000008, 0, -2000001, 4096}) + line(121, {2000009, 0, -3000001, 4096});
      code += lines(event_ == 0 ? 14 : 6, 0);
      events.push_back({code, "COMMON_NAME=e" + std::to_string(event_) +
                                  "\nVALINPUT_NUM=1\nSTRINPUT_NUM=1\nRETURN_VAL_TARGET=10\n"});
    }
    return common_export(events);
  }

 private:
  static constexpr int event_count = 3;

  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  bool one_in(int count) { return below(count) == 0; }

  template <class T>
  T any(std::initializer_list<T> items) {
    return std::data(items)[below(static_cast<int>(items.size()))];
  }

  std::int32_t variable() {
    return one_in(12) ? any({15000110, 9000013})
                      : any({2000000, 2000001, 2000002, 2000003, 2100000, 1600000, 1600010});
  }
  std::int32_t string_variable() { return any({3000000, 3000001, 3000002, 1600005}); }

  std::int32_t operand() {
    if (one_in(20)) return any({8000009, 9000110});
    if (one_in(150)) return 9000108;
    return one_in(2) ? variable()
                     : any({0, 0, 1, 2, 3, -1, 7, 100, 46341, 999999, -2000000000, -2147483647});
  }

  std::string text() {
    return any({"", "a", "ab", "表ｱ", "12", "a<\\n>b", "\\v[0]", "x\\s[1]", R"(\cself[10]\\)",
                "\\v[\\v[3]]", "\\c[2]"});
  }

  std::string label_name() { return any({"L0", "L1", "L2", "L0", "L1", "L\\v[3]"}); }

  std::string set_variable() {
    const int assignment = one_in(2) ? below(2) : below(13);
    const int op = assignment == 9 ? 15 : below(10);
    const int options = one_in(3) ? any({1, 2, 3, 4, 8}) : 0;
    const int flags = assignment << 8 | op << 12 | options;
    switch (below(14)) {
      case 0: return line(121, {2000008, operand(), operand(), flags | 16});
      case 1: return line(121, {variable(), 2000008, operand(), (flags & ~4) | 32});
      case 2:
        return line(121,
                    {any({2000000, 1600003}), operand(), operand(), flags | 1 << 16, below(4)});
      case 3: return line(121, {variable(), string_variable(), operand(), flags});
      default: return line(121, {variable(), operand(), operand(), flags});
    }
  }

  std::string set_string() {
    constexpr int second_set = 1 << 18;
    const int operation =
        any({0, 0, 1 << 8, 2 << 8, 3 << 8, 4 << 8, 5 << 8, 6 << 8, 8 << 8, 9 << 8, 10 << 8, 11 << 8,
             second_set, second_set | 1 << 8, second_set | 3 << 8});
    const int source = below(3);
    const bool indirect = one_in(8);
    const std::int32_t target = indirect ? 2000009 : one_in(10) ? variable() : string_variable();
    const std::vector<std::string> texts{text(), text()};
    return line(122,
                {target, operation | source | (indirect ? 16 : 0),
                 source == 2 ? 2000009 : string_variable()},
                texts);
  }

  std::string arms(int first, int count, int last_code, int depth) {
    std::string code;
    for (int k = 0; k < count + (last_code != 0 ? 1 : 0); ++k) {
      code += k < count ? line(401, {first + k}) : line(last_code, {0});
      code += indented(lines(2, depth + 1) + blank());
    }
    return code + line(499);
  }

  std::string condition(int depth) {
    const int tests = 1 + below(4);
    const bool has_else = one_in(2);
    const bool of_strings = one_in(4);
    std::vector<std::int32_t> ints{tests | (has_else ? 16 : 0)};
    std::vector<std::string> texts;
    for (int k = 0; k < tests; ++k) {
      if (of_strings) {
        ints.push_back(string_variable());
        ints.back() |= below(6) << 28;
        texts.push_back(text());
      } else {
        ints.insert(ints.end(), {variable(), operand(), below(7)});
      }
    }
    return line(of_strings ? 112 : 111, ints, texts) + arms(1, tests, has_else ? 420 : 0, depth);
  }

  std::string call() {
    if (event_ + 1 == event_count) return blank();
    const int callee = event_ + 1 + below(event_count - event_ - 1);
    const std::vector<std::string> texts{"e" + std::to_string(callee), text()};
    constexpr int one_of_each_and_result = 1 | 1 << 4 | 1 << 24;
    switch (below(5)) {
      case 0: return line(121, {2000007, 500000 + callee, 0, 0}) + line(210, {2000007, 0});
      case 1:
        return line(300, {0, one_of_each_and_result | 1 << 12, operand(), 0, variable()}, texts);
      case 2: return line(211, {500000 + callee, 0});
      default:
        return line(210, {500000 + callee, one_of_each_and_result, operand(), string_variable(),
                          variable()});
    }
  }

  std::string outside() {
    switch (below(7)) {
      case 0: return line(101, {}, {text()});
      case 1: return wait(below(3));
      case 2:
        return line(150, {48, 1, below(3), 8, 8, 1, 255, operand(), operand(), 100, 0},
                    {"<SQUARE>"});
      case 3: return line(124, {variable(), 4 << 12 | below(9) << 8, 1, below(4)});
      case 4: return line(151, {100, variable()});
      case 5:
        return line(
            255,
            {below(2), below(3), below(3), 3 << 8 | below(2) << 12 | below(8) << 4, variable()},
            {"", "", "", ""});
      default: return line(102, {2}, {"yes", "no"}) + arms(2, 2, 421, 2);
    }
  }

  std::string statement(int depth) {
    const int kind = below(depth < 3 ? 30 : 24);
    if (kind < 10) return set_variable();
    if (kind < 14) return set_string();
    if (kind < 16) return call();
    if (kind < 18) return depth < 3 ? outside() : blank();
    if (kind < 20) return label(label_name());
    if (kind < 21) return one_in(2) ? jump(label_name()) : line(103, {}, {text()});
    if (kind < 23) return depth > 0 ? any({break_loop(), continue_loop()}) : blank();
    if (kind < 24) return one_in(4) ? indented(set_variable()) : one_in(6) ? end_event() : blank();
    if (kind < 27) return condition(depth);
    const std::string body = lines(3, depth + 1);
    return kind < 29 ? counted(below(4), body) : endless(body + break_loop());
  }

  std::string lines(int most, int depth) {
    std::string code;
    for (int left = most / 2 + below(most / 2 + 1); left > 0; --left) code += statement(depth);
    return code;
  }

  std::mt19937 random_;
  int event_ = 0;
};

}  // namespace

std::string random_program(std::uint32_t seed) {
  return Generator(seed).program();
}

}  // namespace wolfev::test
