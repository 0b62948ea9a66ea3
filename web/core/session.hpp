#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "driver/inspection.hpp"
#include "driver/outcome.hpp"
#include "web/core/request.hpp"

namespace wolfev::web {

struct Answer {
  std::string json;
  /// Kept out of the JSON, since it can be a whole converted game.
  std::string output;
};

/// The page's side of the driver: it keeps the input that is open, and answers requests in JSON.
class Session {
 public:
  Answer answer(std::string_view request_text);

 private:
  Outcome carry_out(const Request& request, Json& answer);
  void open(const Request& request);
  const Inspection& inspection();

  Input input_;
  std::optional<Inspection> inspection_;
};

}  // namespace wolfev::web
