#include "tests/support/tempting_program.hpp"

#include <random>
#include <vector>

#include "tests/support/code.hpp"

namespace wolfev::test {
namespace {

// Each draw is a statement of its own or stands in braces, so every compiler makes the same
// program.
class Tempter {
 public:
  explicit Tempter(std::uint32_t seed)
      : random_(seed), traps_(static_cast<std::uint32_t>(random_() & random_())) {}

  std::string program() {
    std::vector<ExportedEvent> events;
    for (event_ = 0; event_ < event_count; ++event_) {
      std::string code;
      const bool is_tidy = !one_in(4);
      for (std::int32_t self = 1600010; self < 1600014 && is_tidy; ++self)
        code += line(121, {self, any({0, 1, 5, 2000010, 2000011}), 0, 0});
      is_simple_ = event_ > 0 && one_in(2);
      code += lines(event_ == 0 ? 12 : 5, 0);
      if (event_ == 0)
        code += line(121, {2000005, 9000110, 0, 0}) + line(121, {2000004, self(), 0, 256});
      for (int type = 0; type < 2 && event_ < 2; ++type)
        code += line(250, {type, -1, 0, 4096, 2000006 + type}, {"", "", "", ""});
      const bool is_parallel = event_ == event_count - 1 && has(Trap::parallel);
      events.push_back({code, "COMMON_NAME=e" + std::to_string(event_) +
                                  (is_parallel ? "\nTRIGGER=35" : "") +
                                  "\nVALINPUT_NUM=1\nRETURN_VAL_TARGET=10\n"});
    }
    return common_export(events);
  }

 private:
  enum class Trap : std::uint8_t {
    parallel,
    recursion,
    pointers,
    foreign,
    large,
    odd_jumps,
    slow_conditions,
    strings,
    four_tests,
    few_arguments
  };
  static constexpr int event_count = 4;

  bool has(Trap trap) const { return (traps_ >> static_cast<unsigned>(trap) & 1U) != 0; }
  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  bool one_in(int count) { return below(count) == 0; }
  template <class T>
  T any(std::initializer_list<T> items) {
    return std::data(items)[below(static_cast<int>(items.size()))];
  }

  std::int32_t self() { return any({1600000, 1600010, 1600011, 1600012, 1600013}); }
  std::int32_t variable() {
    if (has(Trap::foreign) && one_in(8))
      return any({15000010, 15000111, 15000212, 15000099, 15000114});
    return one_in(4) ? 2000000 + below(3) : self();
  }
  std::int32_t operand() {
    if (has(Trap::large) && one_in(5))
      return any({999999, -2000000000, -2147483647, 46341, -1999999999, 2000010});
    return one_in(2) ? any({0, 0, 1, 2, 3, -1, 7}) : one_in(4) ? 1600020 + below(2) : variable();
  }

  std::string operation() {
    const int assignment = one_in(2) ? below(2) : below(9);
    const int op = one_in(2) ? 0 : below(7);
    const int flags = assignment << 8 | op << 12 | (one_in(6) ? any({1, 2, 4, 8}) : 0);
    if (one_in(16))
      return line(121, {any({1600010, 1600003, 1600097, 2000000}), operand(), 0, flags | 1 << 16,
                        below(5)});
    return line(121, {variable(), operand(), op == 0 && !one_in(3) ? 0 : operand(), flags});
  }

  std::string pointer() {
    const std::string aim =
        line(121, {1600030, any({1600010, 1600097, 2000000, 15000110, 1000000000}),
                   any({0, 0, 1, 1600020, 2000011}), 4});
    return aim + (one_in(2) ? line(121, {variable(), 1600030, 0, 32})
                            : line(121, {1600030, operand(), 0, 16 | below(2) << 8}));
  }

  std::string database() {
    const auto key = [&] { return one_in(3) ? any({1600020, 2000011}) : below(2); };
    const auto record = [&] { return one_in(4) ? any({3, 5, 5, 10000}) : key(); };
    const int kind = below(8);
    if (kind == 0)
      return line(250, {0, -1, 0, any({0, 2}) << 8 | 4096, variable()}, {"", "", "", ""});
    if (kind == 1)
      return one_in(2) ? line(250, {below(2), below(2), -2, 0, 0}, {"", "", "", ""})
                       : line(121, {1100000000, operand(), 0, 0});
    const int how = one_in(3) ? below(8) << 4 : 0;
    if (kind < 4) return line(250, {below(2), record(), key(), how, operand()}, {"", "", "", ""});
    return line(250, {0, record(), key(), any({0, 0, 2}) << 8 | 4096 | how, variable()},
                {"", "", "", ""});
  }

  std::string text() {
    const auto name = [&] { return any({1600005, 1600006, 1600006, 3000000}); };
    if (one_in(4)) return line(122, {name(), any({1, 257, 1025}), name()});
    const std::vector<std::string> literal{
        any({"", "a", "a", "b", R"(\cself[11])", R"(\cself[6])"})};
    return line(122, {name(), any({0, 0, 256}), 0}, literal);
  }

  std::string arms(int count, bool has_else, int depth) {
    std::string code;
    for (int arm = 1; arm <= count + (has_else ? 1 : 0); ++arm) {
      code += arm <= count ? line(401, {arm}) : line(420, {0});
      std::string body = one_in(6) ? "" : lines(one_in(8) ? 24 : 2, depth + 1);
      if (one_in(4)) body += exit();
      code += indented(body + blank());
    }
    return code + line(499);
  }

  std::string condition(int depth) {
    const bool has_else = one_in(3);
    const int flag = has_else ? 16 : 0;
    if (has(Trap::strings) && !is_simple_ && one_in(4)) {
      const std::string head = line(112, {1 | flag, 1600006 | below(2) << 28}, {"a", "", "", ""});
      return head + arms(1, has_else, depth);
    }
    const int tests = has(Trap::four_tests) && one_in(8) ? 4 : any({1, 1, 1, 2, 3});
    std::vector<std::int32_t> ints{tests | flag};
    for (int test = 0; test < tests; ++test) {
      const bool is_slow = has(Trap::slow_conditions) && one_in(5);
      ints.insert(ints.end(), {is_slow     ? any({9000013, 9000110, 8000003, 2, 1100000001})
                               : one_in(4) ? 1600020
                                           : variable(),
                               operand(), below(7)});
    }
    return line(111, ints) + arms(tests, has_else, depth);
  }

  std::string exit() {
    if (!targets_.empty() && one_in(2))
      return jump(targets_[static_cast<std::size_t>(below(static_cast<int>(targets_.size())))]);
    if (has(Trap::odd_jumps) && one_in(4))
      return jump(any({"odd", "odd", "missing", R"(L\v[11])"}));
    return loops_ > 0 && !one_in(6) ? any({break_loop(), continue_loop()})
           : one_in(3)              ? end_event()
                                    : "";
  }

  std::string loop(int depth) {
    const std::int32_t counter = 1600020 + loops_++;
    const std::string step = line(121, {counter, 1, 0, 256});
    const std::string body = lines(one_in(6) ? 16 : 3, depth + 1);
    --loops_;
    const std::string start = line(121, {counter, -1, 0, 0});
    if (one_in(8))
      return line(250, {0, -1, 0, 2 << 8 | 4096, 1600013}, {"", "", "", ""}) + start +
             counted(1600013, step + body);
    if (!one_in(4)) return start + counted(any({0, 1, 1, 2, 3, 12, 2000011}), step + body);
    return start + endless(step + line(111, {1, counter, 2, 0}) + line(401, {1}) +
                           indented(break_loop() + blank()) + line(499) + body);
  }

  std::string labelled(int depth) {
    const std::string name = "label" + std::to_string(++labels_);
    if (one_in(3)) {
      const std::int32_t counter = 1600040 + labels_ % 40;
      return line(121, {counter, 0, 0, 0}) + label(name) + lines(3, depth + 1) +
             line(121, {counter, 1, 0, 256}) + line(111, {1, counter, 2, 4}) + line(401, {1}) +
             indented(jump(name) + blank()) + line(499);
    }
    targets_.push_back(name);
    const std::string body = lines(4, depth);
    targets_.pop_back();
    return body + label(name);
  }

  std::string call() {
    if (has(Trap::recursion) && one_in(3)) {
      return line(111, {1, 2000003, 3, 4}) + line(401, {1}) +
             indented(line(121, {2000003, 1, 0, 256}) +
                      line(210, {500000 + below(event_count), 1, operand()}) + blank()) +
             line(499);
    }
    if (event_ + 1 == event_count) return operation();
    const int callee = event_ + 1 + below(event_count - event_ - 1);
    if (has(Trap::few_arguments) && one_in(3)) return line(210, {500000 + callee, 0});
    const std::vector<std::int32_t> ints{500000 + callee, 1 | 1 << 24, operand(), variable()};
    return one_in(3) ? line(300, {0, ints[1], ints[2], ints[3]}, {"e" + std::to_string(callee)})
                     : line(210, ints);
  }

  std::string trap() {
    const int kind = below(6);
    if (kind == 0 && has(Trap::pointers)) return pointer();
    if (kind == 1 && has(Trap::parallel)) return wait(1);
    if (kind == 2 && has(Trap::odd_jumps)) return label(any({"odd", "L1"}));
    if (kind == 3) return line(106, {}, {R"(\cself[12] \v[1])"});
    return has(Trap::strings) ? text() : line(103, {}, {"note"});
  }

  std::string statement(int depth) {
    const int kind = below(depth < 3 && budget_-- > 0 ? 24 : 16);
    if (kind < 9) return operation();
    if (kind < 11) return database();
    if (kind < 12) return call();
    if (kind < 16) return is_simple_ ? operation() : trap();
    if (kind < 20) return condition(depth);
    return kind < 23 || is_simple_ ? loop(depth) : labelled(depth + 1);
  }

  std::string lines(int most, int depth) {
    std::string code;
    for (int left = most / 2 + below(most / 2 + 1); left > 0; --left) code += statement(depth);
    return code;
  }

  std::mt19937 random_;
  std::uint32_t traps_;
  int event_ = 0;
  bool is_simple_ = false;
  int budget_ = 150;
  int loops_ = 0;
  int labels_ = 0;
  std::vector<std::string> targets_;
};

}  // namespace

std::string tempting_program(std::uint32_t seed) {
  return Tempter(seed).program();
}

}  // namespace wolfev::test
