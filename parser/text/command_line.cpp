#include "parser/text/command_line.hpp"

#include <array>
#include <iterator>
#include <limits>
#include <vector>

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>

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
    const auto* const escape = std::ranges::find_if(
        escapes, [&](const Escape& known) { return written.starts_with(known.written); });
    text[length++] = escape == escapes.end() ? written.front() : escape->meant;
    written.remove_prefix(escape == escapes.end() ? 1 : escape->written.size());
  }
  return {text.data(), length};
}

struct Fault {
  Message cause;
  const char* place;
};

}  // namespace

/// What the grammar's actions collect. The lists are reused from line to line.
struct CommandParser::State {
  Storage& storage;
  std::int32_t code = 0;
  std::int32_t stated_ints = 0;
  std::int32_t stated_strings = 0;
  std::int32_t indent = 0;
  std::int32_t route_options = 0;
  std::int32_t step_code = 0;
  std::vector<std::int32_t> ints;
  std::vector<std::string_view> strings;
  std::vector<RouteStep> steps;
  std::span<const std::int32_t> arguments;
  const Attachments* attachments = nullptr;
  /// The first reason that the line failed; an action that sets it fails the parse.
  std::optional<Fault> fault;

  std::optional<Command> parse(std::string_view line);
};

namespace {

using State = CommandParser::State;

State& state_of(const auto& context) {
  return x3::get<State>(context);
}

[[gnu::cold]] void reject(const auto& context, Message cause, const char* place) {
  State& state = state_of(context);
  if (!state.fault) state.fault = Fault{std::move(cause), place};
  x3::_pass(context) = false;
}

const char* here(const auto& context) {
  return x3::_where(context).begin();
}

/// Expectation points would throw for each line of prose that starts like a command.
auto expect(char symbol) {
  return x3::lit(symbol) | x3::eps[([symbol](const auto& context) {
           reject(context, message("expected `{}`", "`{}` が必要です", symbol), here(context));
         })];
}

const auto comma = ',' >> *x3::lit(' ');
const auto digits = -x3::lit('-') >> +x3::char_('0', '9');

const auto too_large = x3::raw[digits][([](const auto& context) {
  reject(context,
         message("this number does not fit in 32 bits (-2147483648 to 2147483647)",
                 "数値が 32 ビットの範囲（-2147483648～2147483647）を超えています"),
         x3::_attr(context).begin());
})];

const auto no_number = x3::eps[([](const auto& context) {
  reject(context, message("expected a number", "数値が必要です"), here(context));
})];

auto number(auto action) {
  return x3::omit[x3::int32[action] | too_large | no_number];
}

auto number_into(std::int32_t State::* member) {
  return number([member](const auto& context) { state_of(context).*member = x3::_attr(context); });
}

auto number_into(std::int32_t State::* member, std::size_t most, Phrase what) {
  return x3::raw[number_into(member)][([=](const auto& context) {
    const std::int32_t value = state_of(context).*member;
    if (static_cast<std::uint32_t>(value) <= most) return;
    reject(context,
           message("{} is {}, but must be from 0 to {}",
                   "{}が {} ですが、0～{} でなければなりません", what, value, most),
           x3::_attr(context).begin());
  })];
}

const auto argument =
    number([](const auto& context) { state_of(context).ints.push_back(x3::_attr(context)); });

/// All up to the next quote, found with one library search rather than a character at a time.
struct StringBody : x3::parser<StringBody> {
  using attribute_type = std::string_view;

  bool parse(const char*& first, const char* last, const auto& /*context*/,
             const auto& /*rule_context*/, std::string_view& body) const {
    const std::string_view rest(first, last);
    body = rest.substr(0, rest.find('"'));
    first += body.size();
    return true;
  }
};

const auto string = expect('"') >> StringBody{}[([](const auto& context) {
                      State& state = state_of(context);
                      state.strings.push_back(unescape(x3::_attr(context), state.storage));
                    })] >>
                    expect('"');

auto counted_list(auto item, auto State::* items, std::int32_t State::* stated, Phrase what) {
  const auto list = expect('(') >> (')' | (item % comma >> expect(')')));
  return x3::raw[list][([=](const auto& context) {
    const State& state = state_of(context);
    if (std::ssize(state.*items) == state.*stated) return;
    reject(context,
           message("the count of {0} is given as {1}, but the list holds {2}",
                   "{0}の個数は {1} と書かれていますが、実際には {2} 個あります", what,
                   state.*stated, (state.*items).size()),
           x3::_attr(context).begin());
  })];
}

std::span<const std::int32_t> take_ints(State& state) {
  const std::span<const std::int32_t> kept = state.storage.keep_all(state.ints);
  state.ints.clear();
  return kept;
}

constexpr std::size_t max_byte = std::numeric_limits<std::uint8_t>::max();

const auto step =
    (expect('[') >> number_into(&State::step_code, max_byte, {"the move step", "動作の種類"}) >>
     *(comma >> argument) >> expect(']'))[([](const auto& context) {
      State& state = state_of(context);
      if (state.ints.size() > max_byte) {
        reject(context,
               message("a move step has more than {} numbers", "動作の数値が {} 個を超えています",
                       max_byte),
               here(context));
      }
      state.steps.push_back({static_cast<std::uint8_t>(state.step_code), take_ints(state)});
    })];

// How the editor writes a route with no steps is not known, so a trailing comma is let pass.
const auto route =
    ('(' >>
     number_into(&State::route_options, max_byte, {"the route's flag", "動作指定のフラグ"}) >>
     *(comma >> !x3::lit(')') >> step) >> -comma >> expect(')'))[([](const auto& context) {
      State& state = state_of(context);
      const Route steps{.options = static_cast<std::uint8_t>(state.route_options),
                        .steps = state.storage.keep_all(state.steps)};
      state.attachments = state.storage.keep(Attachments{.route = steps});
    })];

const auto line_end =
    x3::eoi | x3::eps[([](const auto& context) {
      reject(context, message("expected the end of the line", "ここで行が終わるはずです"),
             here(context));
    })];

const auto keep_arguments = [](const auto& context) {
  state_of(context).arguments = take_ints(state_of(context));
};

// clang-format off
const auto grammar =
    expect('[') >> number_into(&State::code) >> expect(']') >>
    expect('[') >> number_into(&State::stated_ints, Command::max_ints, {"the count of numbers", "数値の個数"}) >>
    (comma | expect(',')) >>
    number_into(&State::stated_strings, Command::max_strings, {"the count of strings", "文字列の個数"}) >> expect(']') >>
    expect('<') >> number_into(&State::indent, Command::max_indent, {"the indent", "インデント"}) >> expect('>') >>
    counted_list(argument, &State::ints, &State::stated_ints, {"numbers", "数値"})[keep_arguments] >>
    counted_list(string, &State::strings, &State::stated_strings, {"strings", "文字列"}) >>
    -route >> line_end;
// clang-format on

void write_string(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    const auto* const escape = std::ranges::find(escapes, c, &Escape::meant);
    if (escape != escapes.end()) {
      out += escape->written;
    } else if (c != '\r') {
      out += c;
    }
  }
  out += '"';
}

}  // namespace

std::optional<Command> CommandParser::State::parse(std::string_view line) {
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
  const auto has = [&](const auto& shape) {
    return x3::parse(line.begin(), line.end(), x3::omit[shape]);
  };
  return has('[' >> digits >> "][" >> digits >> ',') ||
         (line.ends_with(')') && has(x3::seek["]<" >> digits >> ">("]));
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
