#include "tests/support/findings.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {

std::vector<Found> findings_at(const std::string& path, std::vector<std::string> options) {
  options.insert(options.begin(), {"lint", "--format", "json", path});
  const cli::Transcript result = run_wolfev(options);
  if (result.status == Status::bad_input) throw std::runtime_error(result.errors);
  std::vector<Found> findings;
  const nlohmann::json report = nlohmann::json::parse(result.output);
  for (const nlohmann::json& item : report.at("findings")) {
    findings.push_back({item.at("rule"), item.at("level"), item.at("file"), item.at("event"),
                        item.at("line"), item.at("message"), item.at("help"),
                        item.value("cost", 0.0)});
  }
  return findings;
}

std::vector<Found> findings_in(std::string_view text, std::vector<std::string> options) {
  const Scratch scratch;
  options.insert(options.begin(), {"--engine", "2"});
  return findings_at(scratch.write("input.txt", text), options);
}

std::vector<Found> found_by(std::string_view rule, std::string_view text,
                            std::vector<std::string> options) {
  std::vector<Found> findings = findings_in(text, std::move(options));
  std::erase_if(findings, [&](const Found& found) { return found.rule != rule; });
  return findings;
}

std::vector<std::string> briefs(const std::vector<Found>& findings) {
  std::vector<std::string> all;
  all.reserve(findings.size());
  for (const Found& found : findings) all.push_back(found.brief());
  return all;
}

}  // namespace wolfev::test
