#pragma once

#include <string>

#include "model/diagnostic.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// The cause, then the file and place, then what to do.
std::string render(const Diagnostic& diagnostic, const Style& style);

/// The same for something that did not stop the job.
std::string render_warning(const Diagnostic& diagnostic, const Style& style);

/// `= label: text`, or nothing if there is no text.
std::string labelled_line(const Phrase& label, const Message& text, const Style& style);

/// The `= help:` line that ends a diagnostic or a finding.
std::string help_line(const Message& help, const Style& style);

}  // namespace wolfev
