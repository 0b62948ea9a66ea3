#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace wolfev::test {

/// A finding as `lint --format json` gives it.
struct Found {
  std::string rule;
  std::string level;
  std::string file;
  int event = 0;
  int line = 0;
  std::string message;
  std::string help;
  double cost = 0;

  /// `warning long-break 3`
  std::string brief() const { return level + ' ' + rule + ' ' + std::to_string(line); }
  friend std::ostream& operator<<(std::ostream& out, const Found& found) {
    return out << found.brief() << " in " << found.event << ": " << found.message;
  }
};

std::vector<Found> findings_at(const std::string& path, std::vector<std::string> options = {});

/// For a text, on the measured engine unless the options name another.
std::vector<Found> findings_in(std::string_view text, std::vector<std::string> options = {});

/// Only those of one rule.
std::vector<Found> found_by(std::string_view rule, std::string_view text,
                            std::vector<std::string> options = {});

std::vector<std::string> briefs(const std::vector<Found>& findings);

}  // namespace wolfev::test
