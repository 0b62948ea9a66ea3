#include "codegen/cpp/statements.hpp"
#include "codegen/cpp/syntax.hpp"
#include "model/views/set_string.hpp"

namespace wolfev::cpp {
namespace {

class StringStatement {
 public:
  StringStatement(Body& out, const Command& command) : out_(out), view_(SetString::of(command)) {}

  void write() {
    if (view_.target.indirect) {
      target_ = out_.place(view_.target);
      out_.name(target_->address, "target");
    }
    switch (view_.operation) {
      case set: out_.store_text(target(), source()); break;
      case append: write_append(); break;
      case copy_line: store("first_line", {source().text}); break;
      case strip_codes: store("without_format_codes", {source().text}); break;
      case cut_line: store("cut_line", {open_source()}); break;
      case cut_character: store("cut_character", {open_source()}); break;
      case cut_last_character: store("cut_last_character", {open_source()}); break;
      case cut_before: store("cut_before", {open_source(), second()}); break;
      case remove_all: store("without", {old(), source().text}); break;
      case keep_before: store("before", {old(), source().text}); break;
      case keep_after: store("after", {old(), source().text}); break;
      case replace: store("replaced", {old(), source().text, second()}); break;
      case regex_replace:
        store(out_.from("regex", "regex_replaced"), {old(), source().text, second()});
        break;
      case regex_extract:
        store(out_.from("regex", "regex_extracted"), {old(), source().text});
        break;
      case read_file:
        out_.program.uses_databases = true;
        store("expand", {out_.scope(), fmt::format("host.read_file({})", source().text)});
        break;
      case list_folder: store(out_.from("converted", "host.list_folder"), {source().text}); break;
      default:
        out_.write("{}({}, {});", out_.from("converted", "host.write_file"), source().text, old());
    }
    if (view_.source == StringSource::keyboard) out_.wait("1");
  }

 private:
  using enum StringOperation;

  const Place& target() {
    if (!target_) target_ = out_.place(view_.target);
    return *target_;
  }

  std::string old() { return out_.read_text(target()).text; }
  std::string second() { return out_.literal(view_.replacement).text; }

  Expression source() {
    switch (view_.source) {
      case StringSource::literal:
        return view_.operation >= regex_replace ? out_.pattern(view_.text)
                                                : out_.literal(view_.text);
      case StringSource::variable:
        return out_.text({.is_literal = false, .address = view_.source_value});
      case StringSource::indirect:
        return out_.read_text(out_.place({.value = view_.source_value, .indirect = true}));
      default:
        return {fmt::format("{}({})", out_.from("converted", "host.enter_text"),
                            view_.entry_starts_filled ? old() : string_literal(""))};
    }
  }

  /// Something to cut from.
  std::string open_source() {
    if (view_.source == StringSource::literal || view_.source == StringSource::keyboard) {
      out_.open_scope();
      out_.write("std::string source = {};", source().text);
      return "source";
    }
    const Place from = out_.place(
        {.value = view_.source_value, .indirect = view_.source == StringSource::indirect});
    if (from.is_text()) return *from.member;
    return fmt::format("source_text({}, {})", out_.scope(), from.address.text);
  }

  void write_append() {
    if (target().is_text()) {
      out_.write("{} += {};", *target().member, source().text);
    } else {
      store("join", {old(), source().text});
    }
  }

  void store(std::string_view function, const std::vector<std::string>& arguments) {
    out_.store_text(target(),
                    {fmt::format("{}({})", out_.from("text", function), joined(arguments))});
  }

  Body& out_;
  SetString view_;
  std::optional<Place> target_;
};

}  // namespace

void write_set_string(Body& out, const Command& command) {
  StringStatement(out, command).write();
}

std::string string_test(Body& out, const StringTest& test) {
  using enum StringComparison;
  if (test.comparison > matches) return "false";
  std::string left = out.text({.is_literal = false, .address = test.left}).text;
  const std::string right = test.comparison == matches && test.right.is_literal
                                ? out.pattern(test.right.text).text
                                : out.text(test.right).text;
  const auto call = [&](std::string_view header, std::string_view function) {
    return fmt::format("{}({}, {})", out.from(header, function), left, right);
  };
  switch (test.comparison) {
    case contains: return call("text", "contains");
    case starts_with: return call("text", "starts_with");
    case lacks: return call("text", "!contains");
    case ends_with: return call("text", "ends_with");
    case matches: return call("regex", "regex_matches");
    default: break;
  }
  // Two bare literals would compare as pointers.
  if (left.starts_with('"')) left += "sv";
  return fmt::format("{} {} {}", left, test.comparison == equal ? "==" : "!=", right);
}

}  // namespace wolfev::cpp
