#include <utility>
#include <vector>

#include "interpreter/lowering.hpp"
#include "runtime/regex.hpp"
#include "runtime/text.hpp"

namespace wolfev {
namespace {

/// Most prices only ask whether a string is long, which its start can tell.
std::size_t bytes_up_to_long(std::string_view text, Engine engine) {
  constexpr std::size_t enough = 48;
  return engine_bytes(text.substr(0, enough), engine);
}

class StringStatement {
 public:
  StringStatement(const Lowering& in, const SetString& view)
      : game_(in.game),
        costs_(in.routine.costs),
        engine_(in.engine()),
        view_(view),
        target_(in.target(view.target)),
        source_{in.routine.scope},
        second_(in.literal(view.replacement)) {
    if (view.source == StringSource::literal) {
      source_ = in.literal(view.text);
      source_.is_pattern = view.operation >= regex_replace;
    } else if (view.source != StringSource::keyboard) {
      source_.variable = in.target(
          {.value = view.source_value, .indirect = view.source == StringSource::indirect});
    }
  }

  Yield operator()() const {
    const std::int32_t address = target_.locate(game_);
    std::string copy;
    const bool typed = view_.source == StringSource::keyboard;
    if (target_.text == nullptr && (reads_target() || (typed && view_.entry_starts_filled))) {
      copy = game_.get_text(source_.scope, address);
    }
    std::string& text = target_.text != nullptr ? *target_.text : copy;

    std::string buffer;
    if (typed) buffer = game_.host.enter_text(view_.entry_starts_filled ? text : "");
    if (cuts()) {
      cut(text, typed ? buffer : source_.open(game_, buffer));
    } else {
      edit(text, typed ? buffer : source_.read(game_, buffer));
    }
    if (target_.text == nullptr && view_.operation != write_file) {
      game_.stored(copy.size());
      game_.set_text(source_.scope, address, std::move(copy));
    }
    return {typed ? 1 : 0};
  }

 private:
  using enum StringOperation;

  bool cuts() const {
    const StringOperation operation = view_.operation;
    return operation == cut_line || operation == cut_character || operation == cut_last_character ||
           operation == cut_before;
  }

  bool reads_target() const {
    const StringOperation operation = view_.operation;
    return operation == append || operation == write_file || operation >= regex_replace ||
           (operation >= remove_all && operation <= keep_after);
  }

  void pay(TextSizes sizes) const {
    game_.spend(costs_.string_operation(view_.operation, source_.literal_size, sizes));
  }

  void cut(std::string& text, std::string& source) const {
    pay({bytes_up_to_long(source, engine_)});
    // Moving the rest of a long string up takes time too, though far less than storing it.
    game_.stored(source.size() / 64);
    switch (view_.operation) {
      case cut_line: text = wolf::cut_line(source); break;
      case cut_character: text = wolf::cut_character(source); break;
      case cut_last_character: text = wolf::cut_last_character(source); break;
      default: text = wolf::cut_before(source, second_.read(game_));
    }
    game_.stored(text.size());
  }

  void edit(std::string& text, std::string_view source) const {
    const bool only_copies = view_.operation <= append;
    const bool is_fixed = source_.literal && !source_.literal->inserts_text;
    pay({is_fixed ? 0 : engine_bytes(source, engine_),
         only_copies ? bytes_up_to_long(text, engine_) : engine_bytes(text, engine_)});
    game_.stored(source.size());
    switch (view_.operation) {
      case set: text = source; return;
      case append: wolf::append(text, source); return;
      case write_file: game_.host.write_file(source, text); break;
      case read_file: text = game_.expand(source_.scope, game_.host.read_file(source)); break;
      case list_folder: text = game_.host.list_folder(source); break;
      case copy_line: text = wolf::first_line(source); break;
      case strip_codes: text = wolf::without_format_codes(source); break;
      case remove_all: text = wolf::without(text, source); break;
      case keep_before: text = wolf::before(text, source); break;
      case keep_after: text = wolf::after(text, source); break;
      case replace: text = wolf::replaced(text, source, second_.read(game_)); break;
      case regex_replace: text = wolf::regex_replaced(text, source, second_.read(game_)); break;
      default: text = wolf::regex_extracted(text, source);
    }
    game_.stored(text.size());
  }

  Interpreter& game_;
  const CommandCosts& costs_;
  Engine engine_;
  SetString view_;
  Target target_;
  TextSource source_;
  TextSource second_;
};

bool holds(std::string_view left, StringComparison comparison, std::string_view right) {
  switch (comparison) {
    case StringComparison::equal: return left == right;
    case StringComparison::not_equal: return left != right;
    case StringComparison::contains: return wolf::contains(left, right);
    case StringComparison::starts_with: return wolf::starts_with(left, right);
    case StringComparison::lacks: return !wolf::contains(left, right);
    case StringComparison::ends_with: return wolf::ends_with(left, right);
    case StringComparison::matches: return wolf::regex_matches(left, right);
  }
  return false;
}

}  // namespace

Action lower_set_string(const Lowering& in, const SetString& view) {
  return StringStatement(in, view);
}

Selection lower_string_condition(const Lowering& in, const StringCondition& view) {
  struct Test {
    TextSource left;
    StringComparison comparison;
    TextSource right;
  };
  std::vector<Test> tests;
  for (const StringTest& test : view.tests) {
    tests.push_back({in.text({.is_literal = false, .address = test.left}), test.comparison,
                     in.text(test.right)});
    tests.back().right.is_pattern = test.comparison == StringComparison::matches;
  }
  return
      [&game = in.game, &costs = in.routine.costs, engine = in.engine(), tests = std::move(tests)] {
        std::int32_t arm = 0;
        std::string left_buffer;
        std::string right_buffer;
        for (const Test& test : tests) {
          ++arm;
          const std::string_view left = test.left.read(game, left_buffer);
          const std::string_view right = test.right.read(game, right_buffer);
          const bool searches = test.comparison == StringComparison::contains ||
                                test.comparison == StringComparison::lacks;
          game.spend(costs.string_test(
              test.comparison, test.right.literal_size,
              {.target = searches ? engine_bytes(left, engine) : bytes_up_to_long(left, engine)}));
          game.stored(right.size());
          if (holds(left, test.comparison, right)) return arm;
        }
        return 0;
      };
}

}  // namespace wolfev
