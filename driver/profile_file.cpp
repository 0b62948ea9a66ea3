#include "driver/profile_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "model/ascii.hpp"
#include "parser/files.hpp"
#include "report/json.hpp"

namespace wolfev {
namespace {

constexpr int profile_version = 1;
constexpr const char* profile_key = "wolfev_profile";

constexpr std::array<std::pair<const char*, bool CostProfile::*>, 4> switch_keys{{
    {"slow_conditions_spread", &CostProfile::slow_conditions_spread},
    {"fast_conditions_try_three", &CostProfile::fast_conditions_try_three},
    {"plain_jumps_search", &CostProfile::plain_jumps_search},
    {"comments_merge", &CostProfile::comments_merge},
}};

Message calibrate_again() {
  return message("run `wolfev calibrate` again, or delete the file",
                 "`wolfev calibrate` をもう一度実行するか、このファイルを削除してください");
}

[[noreturn]] void refuse_damaged_profile() {
  refuse(message("the file is not a cost profile, or is damaged",
                 "負荷プロファイルではないか、壊れています"),
         calibrate_again());
}

/// Names that it does not know are left for the later wolfev that wrote them.
void read_figures(const nlohmann::json& figures, bool assumed, CostProfile& profile) {
  if (!figures.is_object()) refuse_damaged_profile();
  for (std::size_t k = 0; k < figure_names.size(); ++k) {
    const auto found = figures.find(std::string(figure_names[k]));
    if (found == figures.end()) continue;
    const double units = *found;
    const bool is_rate = static_cast<Figure>(k) == Figure::second;
    if (units < (is_rate ? 1e3 : 0) || units > (is_rate ? 1e12 : 1e6)) refuse_damaged_profile();
    profile.figures[k] = {units, assumed};
  }
}

/// Nothing if it was measured on another engine. The size tells releases apart, and costs no
/// reading.
std::optional<CostProfile> read_profile(std::string_view text, const Project& project) try {
  const nlohmann::json file = nlohmann::json::parse(text);
  const nlohmann::json& version = file.at(profile_key);
  if (!version.is_number_unsigned() || version == 0) refuse_damaged_profile();
  if (version > profile_version) {
    refuse(message("the cost profile is from a later wolfev (format {})",
                   "新しいバージョンの wolfev で作られた負荷プロファイルです（形式 {}）",
                   version.dump()),
           calibrate_again());
  }
  CostProfile profile = CostProfile::of(project.engine);
  profile.calibrated = true;
  for (Cost& figure : profile.figures) figure.assumed = true;
  read_figures(file.at("estimated"), true, profile);
  read_figures(file.at("measured"), false, profile);
  for (const auto& [key, member] : switch_keys) profile.*member = file.at("switches").at(key);

  std::error_code error;
  const auto program = find_game_exe(path_from_utf8(project.folder));
  const bool is_same_program =
      !program || file.at("game_exe_bytes") == std::filesystem::file_size(*program, error);
  if (!is_same_program || file.at("engine").get<std::string>() != name_of(project.engine))
    return std::nullopt;
  return profile;
} catch (const nlohmann::json::exception&) {
  refuse_damaged_profile();
}

}  // namespace

CostProfile profile_for(const Project& project) {
  std::vector<Diagnostic> unheard;
  return profile_for(project, unheard);
}

CostProfile profile_for(const Project& project, std::vector<Diagnostic>& warnings) {
  const std::filesystem::path path = profile_path(path_from_utf8(project.folder));
  std::error_code error;
  if (!std::filesystem::exists(path, error)) return CostProfile::of(project.engine);
  try {
    Storage storage;
    if (const auto profile = read_profile(read_bytes(path, storage), project)) return *profile;
  } catch (Refusal& refusal) {
    refusal.diagnostic.file = utf8_of(path);
    throw;
  }
  warnings.push_back(
      {.problem = message("this cost profile is not used: it was measured on another engine",
                          "別のエンジンで計測された負荷プロファイルのため、使用しません"),
       .advice = calibrate_again(),
       .file = utf8_of(path)});
  return CostProfile::of(project.engine);
}

std::filesystem::path profile_path(const std::filesystem::path& game_folder) {
  return (game_folder / "wolfev-profile.json").lexically_normal();
}

std::optional<std::filesystem::path> find_game_exe(const std::filesystem::path& game_folder) {
  for (const std::string_view name : {"Game.exe", "GamePro.exe"}) {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(game_folder / ".", error)) {
      if (equal_in_any_case(utf8_of(entry.path().filename()), name))
        return entry.path().lexically_normal();
    }
  }
  return std::nullopt;
}

std::string profile_text(const CostProfile& profile, Engine engine,
                         const std::filesystem::path& game_exe) {
  std::error_code error;
  Json file{{profile_key, profile_version},
            {"engine", name_of(engine)},
            {"game_exe_bytes", std::filesystem::file_size(game_exe, error)},
            {"switches", Json::object()},
            {"measured", Json::object()},
            {"estimated", Json::object()}};
  for (const auto& [key, member] : switch_keys) file["switches"][key] = profile.*member;
  for (std::size_t k = 0; k < figure_names.size(); ++k) {
    const Cost figure = profile.figures[k];
    file[figure.assumed ? "estimated" : "measured"][std::string(figure_names[k])] =
        std::round(figure.units * 1000) / 1000;
  }
  return file.dump(2) + '\n';
}

bool is_profile_text(std::string_view text) {
  return text.find(profile_key) != std::string_view::npos;
}

}  // namespace wolfev
