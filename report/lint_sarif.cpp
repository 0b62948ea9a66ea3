#include <algorithm>

#include "analyzer/rule.hpp"
#include "model/ascii.hpp"
#include "report/json.hpp"
#include "report/lint_report.hpp"

namespace wolfev {
namespace {

std::string uri_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    const bool is_plain = is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'z') ||
                          std::string_view("/-._~").find(c) != std::string_view::npos;
    uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// In SARIF, brackets in a message make a link and braces a placeholder.
Json plain_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == '\\') escaped += '\\';
    if (c == '{' || c == '}') escaped += c;
    escaped += c;
  }
  return {{"text", escaped}};
}

Json rule_json(const Rule& rule, Language language) {
  return {{"id", rule.name},
          {"shortDescription", plain_text(rule.summary.in(language))},
          {"fullDescription", plain_text(rule.explanation.in(language))},
          {"defaultConfiguration", {{"level", name_of(rule.level)}}}};
}

Json result_json(const Finding& finding, Language language) {
  Json physical{{"artifactLocation", {{"uri", uri_of(finding.script.file->path)}}}};
  if (const auto line = finding.script.file_line(finding.line))
    physical["region"] = {{"startLine", *line}};
  const Json logical{{"name", title_of(finding.script).in(language)}, {"kind", "function"}};
  Json properties;
  add_place(properties, finding.script);
  properties["line"] = finding.line;
  return {{"ruleId", finding.rule},
          {"level", name_of(finding.level)},
          {"message", plain_text(paragraph_of(finding).in(language))},
          {"locations", Json::array({{{"physicalLocation", physical},
                                      {"logicalLocations", Json::array({logical})}}})},
          {"properties", properties}};
}

}  // namespace

std::string lint_sarif(const LintReport& report, Language language) {
  Json rules = Json::array();
  for (const Rule* rule : all_rules()) rules.push_back(rule_json(*rule, language));
  JsonList run("results");
  for (const Finding& finding : report.findings) {
    if (report.shows(finding)) run.add(result_json(finding, language));
  }
  const Json tool{{"driver", {{"name", "wolfev"}, {"rules", rules}}}};
  return R"({"version": "2.1.0", "runs": [)" + std::move(run).finish({{"tool", tool}}) + "]}\n";
}

}  // namespace wolfev
