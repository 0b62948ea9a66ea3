#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "bench/inputs.hpp"
#include "bench/suites.hpp"

namespace wolfev::bench {
namespace {

namespace fs = std::filesystem;

bool has_corpus(const Setup& setup) {
  if (fs::exists(setup.corpus)) return true;
  fmt::print("Skipped: there is no corpus at {}.\n", setup.corpus.string());
  return false;
}

}  // namespace

Usage checked(const Usage& usage) {
  if (usage.status > 1) throw std::runtime_error("wolfev failed on a benchmark's input");
  return usage;
}

void games(const Setup& setup) {
  if (!has_corpus(setup)) return;
  fmt::print(
      "| Game | Load ms | Lint CPU ms | Lint MiB | Peer ms | Peer CPU ms | Peer MiB | Load, × the "
      "peer's speed | Lint, share of the peer's CPU |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const fs::path& game : std::set<fs::path>(fs::directory_iterator(setup.corpus), {})) {
    const std::string data = game / "Data";
    if (!fs::exists(game / "Data/BasicData/Game.dat")) continue;
    std::vector<CommandLine> commands{{setup.self, "--load", data}, {setup.wolfev, "lint", data}};
    if (!setup.peer.empty()) commands.emplace_back(setup.peer).push_back(data);
    const std::vector<Usage> used = measure(commands, setup.rounds);
    const Usage load = checked(used[0]);
    const Usage lint = checked(used[1]);
    fmt::print("| {} | {:.1f} | {:.1f} | {:.0f} |", game.filename().string(), load.wall_ms,
               lint.cpu_ms, lint.peak_mib);
    if (const Usage peer = used.back(); !setup.peer.empty() && peer.status == 0) {
      fmt::print(" {:.1f} | {:.1f} | {:.0f} | {:.1f} | {:.0f}% |\n", peer.wall_ms, peer.cpu_ms,
                 peer.peak_mib, peer.wall_ms / load.wall_ms, 100 * lint.cpu_ms / peer.cpu_ms);
    } else {
      fmt::print(" {} | | | | |\n", setup.peer.empty() ? "no peer" : "fails");
    }
  }
}

void other_commands(const Setup& setup) {
  if (!has_corpus(setup)) return;
  const std::string copy = setup.scratch / "release";
  fmt::print(
      "| Game | `optimize`, ms | Its size | `cpp`, ms | `show`, ms | `refs --unused`, ms "
      "|\n|---|--:|--:|--:|--:|--:|\n");
  for (const char* name : {"riaju-gari", "soto", "niyoniyo"}) {
    const fs::path game = setup.corpus / name / "Data";
    const std::vector<Usage> used = measure({{setup.wolfev, "optimize", game, "-o", copy},
                                             {setup.wolfev, "cpp", game},
                                             {setup.wolfev, "show", game},
                                             {setup.wolfev, "refs", game, "--unused"}},
                                            setup.rounds);
    const auto size_of = [](const fs::path& data) {
      return static_cast<double>(fs::file_size(data / "BasicData/CommonEvent.dat"));
    };
    fmt::print("| {} | {:.0f} | {:.0f}% | {:.0f} | {:.0f} | {:.0f} |\n", name,
               checked(used[0]).wall_ms, 100 * size_of(copy) / size_of(game),
               checked(used[1]).wall_ms, checked(used[2]).wall_ms, checked(used[3]).wall_ms);
  }
}

void text_export(const Setup& setup) {
  if (!has_corpus(setup)) return;
  const std::vector<Usage> used =
      measure({{setup.wolfev, "lint", setup.corpus / "soto/Data"},
               {setup.wolfev, "lint", setup.corpus / "soto/Data_AutoTXT"}},
              setup.rounds * 5);
  const double binary = checked(used[0]).wall_ms;
  const double text = checked(used[1]).wall_ms;
  fmt::print(
      "| Game | Lint of binaries, ms | Lint of text export, ms | Ratio |\n|---|--:|--:|--:|\n"
      "| soto | {:.1f} | {:.1f} | {:.2f} |\n",
      binary, text, text / binary);
}

void start_up(const Setup& setup) {
  const fs::path snippet = write_snippet(setup.scratch);
  const std::vector<Usage> used =
      measure({{"/bin/true"}, {setup.wolfev, "lint", snippet}}, setup.rounds * 20);
  const double lint = checked(used[1]).wall_ms;
  fmt::print(
      "| Input | `/bin/true`, ms | Lint, ms | Ratio |\n|---|--:|--:|--:|\n"
      "| Ten lines | {:.2f} | {:.2f} | {:.2f} |\n",
      used[0].wall_ms, lint, lint / used[0].wall_ms);
}

}  // namespace wolfev::bench
