#include "parser/text/command_line.hpp"

#include <array>
#include <functional>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>

#include "model/ascii.hpp"

namespace wolfev::text {
namespace {

namespace x3 = boost::spirit::x3;

struct Escape {
  std::string_view written;
  char meant;
};

// A backslash is no escape character.
constexpr std::array<Escape, 2> escapes{{{"<\\n>", '\n'}, {"<dqrt>", '"'}}};

std::string_view unescape(std::string_view written, Storage& storage) {
  if (written.find('<') == std::string_view::npos) return written;
  const std::span<char> text = storage.allocate<char>(written.size());
  std::size_t length = 0;
  while (!written.empty()) {
    const auto escape = std::ranges::find_if(
        escapes, [&](const Escape& known) { return written.starts_with(known.written); });
    text[length++] = escape == escapes.end() ? written.front() : escape->meant;
    written.remove_prefix(escape == escapes.end() ? 1 : escape->written.size());
  }
  return {text.data(), length};
}

/// What a number in the line is, and the values that it can have.
struct Range {
  Phrase what;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

constexpr std::size_t max_byte = std::numeric_limits<std::uint8_t>::max();
constexpr Range any_number{
    {}, std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max()};
constexpr Range int_count{{"the count of numbers", "数値の個数"}, 0, Command::max_ints};
constexpr Range string_count{{"the count of strings", "文字列の個数"}, 0, Command::max_strings};
constexpr Range indents{{"the indent", "インデント"}, 0, Command::max_indent};
constexpr Range route_flags{{"the route's flag", "動作指定のフラグ"}, 0, max_byte};
constexpr Range step_codes{{"the move step", "動作の種類"}, 0, max_byte};

}  // namespace

/// What the grammar's actions collect. The lists are reused from line to line.
struct CommandParser::State {
  struct Fault {
    Message cause;
    const char* place;
  };

  Storage& storage;
  std::int32_t number = 0;
  std::int32_t code = 0;
  std::int32_t stated_ints = 0;
  std::int32_t stated_strings = 0;
  std::int32_t indent = 0;
  std::int32_t route_options = 0;
  std::int32_t step_code = 0;
  const char* list_start = nullptr;
  std::vector<std::int32_t> ints;
  std::vector<std::string_view> strings;
  std::vector<RouteStep> steps;
  std::span<const std::int32_t> arguments;
  const Attachments* attachments = nullptr;
  /// The first reason that the line failed.
  std::optional<Fault> fault;

  std::optional<Command> parse(std::string_view line);

  /// Returns false, for an action to fail the parse with. Out of line, to keep the grammar small.
  [[gnu::cold, gnu::noinline]] bool reject(const char* place, auto cause) {
    if (!fault) fault = Fault{cause(), place};
    return false;
  }

  bool take_number(std::int64_t value, const Range& range, const char* end) {
    number = static_cast<std::int32_t>(value);
    if (value >= range.least && value <= range.most) return true;
    while (is_digit(end[-1]) || end[-1] == '-') --end;
    return reject(end, [&] {
      return value != number
                 ? message("this number does not fit in 32 bits (-2147483648 to 2147483647)",
                           "数値が 32 ビットの範囲（-2147483648～2147483647）を超えています")
                 : message("{} is {}, but must be from 0 to {}",
                           "{}が {} ですが、0～{} でなければなりません", range.what, value,
                           range.most);
    });
  }

  bool has_stated_size(std::size_t size, std::int32_t stated, const Range& range) {
    return std::cmp_equal(size, stated) || reject(list_start, [&] {
             return message("{} is given as {}, but the list holds {}",
                            "{}は {} と書かれていますが、実際には {} 個あります", range.what,
                            stated, size);
           });
  }

  std::span<const std::int32_t> take_ints() {
    const std::span<const std::int32_t> kept = storage.keep_all(ints);
    ints.clear();
    return kept;
  }

  bool finish_ints(const char* /*end*/) {
    arguments = take_ints();
    return has_stated_size(arguments.size(), stated_ints, int_count);
  }

  bool finish_strings(const char* /*end*/) {
    return has_stated_size(strings.size(), stated_strings, string_count);
  }

  bool finish_step(const char* end) {
    steps.push_back({static_cast<std::uint8_t>(step_code), take_ints()});
    return steps.back().ints.size() <= max_byte || reject(end, [] {
             return message("a move step has more than {} numbers",
                            "動作の数値が {} 個を超えています", max_byte);
           });
  }

  bool finish_route(const char* /*end*/) {
    const Route route{.options = static_cast<std::uint8_t>(route_options),
                      .steps = storage.keep_all(steps)};
    attachments = storage.keep(Attachments{.route = route});
    return true;
  }
};

namespace {

using State = CommandParser::State;

/// A semantic action from a function of the state and the place reached. False fails the parse.
constexpr auto action(auto function) {
  return [function](const auto& context) {
    x3::_pass(context) =
        std::invoke(function, x3::get<State>(context), x3::_where(context).begin());
  };
}

/// Stands where an expectation point would: those throw, and most lines of a blog post fail.
constexpr auto fail_with(auto cause) {
  return x3::eps[action(
      [cause](State& state, const char* here) { return state.reject(here, cause); })];
}

template <char symbol>
constexpr auto expect =
    x3::lit(symbol) | fail_with([] { return message("expected `{}`", "`{}` が必要です", symbol); });

template <const Range& range>
constexpr auto number =
    x3::omit[x3::int_parser<std::int64_t, 10, 1, 18>{}[([](const auto& context) {
               x3::_pass(context) = x3::get<State>(context).take_number(
                   x3::_attr(context), range, x3::_where(context).begin());
             })] |
             fail_with([] { return message("expected a number", "数値が必要です"); })];

template <std::int32_t State::* member, const Range& range>
constexpr auto field = number<range>[action([](State& state, const char* /*here*/) {
  state.*member = state.number;
  return true;
})];

constexpr auto argument = number<any_number>[action([](State& state, const char* /*here*/) {
  state.ints.push_back(state.number);
  return true;
})];

/// All up to the next quote, found with one library search rather than a character at a time.
struct StringBody : x3::parser<StringBody> {
  using attribute_type = x3::unused_type;

  bool parse(const char*& first, const char* last, const auto& context,
             const auto& /*rule_context*/, const auto& /*attribute*/) const {
    const std::string_view rest(first, last);
    const std::string_view body = rest.substr(0, rest.find('"'));
    auto& state = x3::get<State>(context);
    state.strings.push_back(unescape(body, state.storage));
    first += body.size();
    return true;
  }
};

constexpr auto string = expect<'"'> >> StringBody{} >> expect<'"'>;
constexpr auto comma = ',' >> *x3::lit(' ');

constexpr auto list_of(auto item) {
  const auto note_start = action([](State& state, const char* here) {
    state.list_start = here;
    return true;
  });
  return x3::eps[note_start] >> expect<'('> >> (')' | (item % comma >> expect<')'>));
}

// clang-format off
constexpr auto step =
    expect<'['> >> field<&State::step_code, step_codes> >> *(comma >> argument) >> expect<']'>;

// How the editor writes a route with no steps is not known, so a trailing comma is let pass.
constexpr auto route =
    '(' >> field<&State::route_options, route_flags> >>
    *(comma >> !x3::lit(')') >> step[action(&State::finish_step)]) >> -comma >> expect<')'>;

constexpr auto grammar =
    expect<'['> >> field<&State::code, any_number> >> expect<']'> >>
    expect<'['> >> field<&State::stated_ints, int_count> >> (comma | expect<','>) >>
                   field<&State::stated_strings, string_count> >> expect<']'> >>
    expect<'<'> >> field<&State::indent, indents> >> expect<'>'> >>
    list_of(argument)[action(&State::finish_ints)] >>
    list_of(string)[action(&State::finish_strings)] >>
    -route[action(&State::finish_route)] >>
    (x3::eoi | fail_with([] { return message("expected the end of the line", "ここで行が終わるはずです"); }));
// clang-format on

void write_string(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    const auto escape = std::ranges::find(escapes, c, &Escape::meant);
    if (escape != escapes.end()) {
      out += escape->written;
    } else if (c != '\r') {
      out += c;
    }
  }
  out += '"';
}

}  // namespace

[[gnu::flatten]] std::optional<Command> CommandParser::State::parse(std::string_view line) {
  ints.clear();
  strings.clear();
  steps.clear();
  attachments = nullptr;
  fault.reset();
  const char* first = line.data();
  const auto context = x3::make_context<State>(*this);
  if (!grammar.parse(first, line.data() + line.size(), context, x3::unused, x3::unused) || fault) {
    return std::nullopt;
  }
  return Command(Code{code}, indent, arguments, storage.keep_all(strings), attachments);
}

CommandParser::CommandParser(Storage& storage) : state_(new State{.storage = storage}) {}
CommandParser::~CommandParser() = default;

std::optional<Command> CommandParser::try_parse(const LineReader& lines) {
  const std::optional<Command> parsed =
      state_->parse(lines.line().ends_with(')') ? lines.line() : lines.trimmed());
  // Outside its strings, a line that parses is plain ASCII.
  if (!parsed || std::ranges::any_of(parsed->strings(), [](std::string_view text) {
        return find_invalid_utf8(text).has_value();
      })) {
    lines.require_utf8(lines.line());
  }
  return parsed;
}

Command CommandParser::parse(const LineReader& lines) {
  if (const std::optional<Command> parsed = try_parse(lines)) return *parsed;
  lines.fail(message("this line is not valid event code: {}",
                     "イベントコードとして読めない行です: {}", state_->fault->cause),
             message("mend the line, or copy the commands again in the editor (Ctrl+Alt+C)",
                     "この行を直すか、エディターでもう一度コピー（Ctrl+Alt+C）してください"),
             state_->fault->place);
}

bool resembles_command(std::string_view line) {
  const auto digits = +x3::char_('0', '9');
  const auto has = [&](const auto& shape) {
    return x3::parse(line.begin(), line.end(), x3::omit[shape]);
  };
  return has('[' >> digits >> "][" >> digits >> ',') ||
         (line.ends_with(')') && has(x3::seek["]<" >> -x3::lit('-') >> digits >> ">("]));
}

void write_command(std::string& out, const Command& command, Encoding encoding) {
  const auto end = std::back_inserter(out);
  fmt::format_to(end, "[{}][{},{}]<{}>({})(", static_cast<std::int32_t>(command.code()),
                 command.ints().size(), command.strings().size(), command.indent(),
                 fmt::join(command.ints(), ","));
  std::string_view separator;
  for (const std::string_view text : command.strings()) {
    out += std::exchange(separator, ",");
    write_string(out, decode(text, encoding));
  }
  out += ')';
  if (const Route* moves = command.route()) {
    fmt::format_to(end, "({}", moves->options);
    for (const RouteStep& move : moves->steps) {
      fmt::format_to(end, ",[{}{}{}]", move.code, move.ints.empty() ? "" : ",",
                     fmt::join(move.ints, ","));
    }
    out += ')';
  }
}

}  // namespace wolfev::text
