#include "runner/first_run.hpp"

#include <algorithm>
#include <stdexcept>

#include "check/samples.hpp"
#include "runner/advice.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;
using diagnose::Ending;
using diagnose::Puzzle;

constexpr int most_folders_up = 3;

// Offers maps where --file or --embedded says. Returns what is there now.
std::optional<InputFile> offer_as_told(Solver& solver, const SolverOptions& options) {
  const Puzzle puzzle = options.plan.puzzle;
  if (options.embedded) {
    std::optional<InputFile> source = read_input_file(*options.embedded, puzzle);
    if (!source) {
      throw std::invalid_argument("--embedded: found no map in " + *options.embedded +
                                  "; it must be one block of rows, or a quoted row on each line");
    }
    solver.offer_in(solver.scratch().mirror(*options.embedded), source->mold);
    return source;
  }
  const fs::path name = options.file.value();
  std::error_code error;
  if (name.is_absolute()) {
    throw std::invalid_argument("--file " + name.string() +
                                " would be the real file; have the solver open a relative path");
  }
  if (!name.lexically_normal().has_filename() || fs::is_directory(name, error)) {
    throw std::invalid_argument("--file '" + name.string() + "' is not the name of a file");
  }
  // The solver may look for the file in the current folder, or beside its own source.
  std::optional<InputFile> found;
  for (const fs::path& folder : solver.folders()) {
    if (!found) found = read_input_file(folder / name, puzzle);
  }
  for (const fs::path& folder : solver.folders()) {
    solver.offer_in(solver.scratch().mirror(folder / name), found ? found->mold : Mold{});
  }
  return found;
}

// The files that the solver might take its map from: the large ones, and the small inputs.
std::vector<InputFile> files_in(const Solver& solver, const SolverOptions& options) {
  if (options.file || options.embedded) return {};
  return find_input_files(solver.scratch().mirror("/"), options.plan.puzzle);
}

// A solver that has failed for a reason of its own would fail in a larger folder too.
bool may_need_more_files(const Run& run) {
  return run.ending == Ending::answers ||
         (run.ending == Ending::crashes && (run.errors.empty() || lacks_something(run)));
}

bool was_read(const InputFile& file) {
  return has_been_read(file.path);
}

// Copies more and more folders, until the solver finds a map. `files` are the maps among them.
Run run_until_it_reads(Solver& solver, const SolverOptions& options, const diagnose::Map& offered,
                       std::vector<InputFile>& files) {
  for (int up = 0;; ++up) {
    Run run =
        solver.run_watching(offered, files, options.timeout.value_or(Seconds(10)), Seconds(1));
    const bool got_a_map = solver.took_the_offer(run) || std::ranges::any_of(files, was_read);
    const bool stuck = run.ending == Ending::crashes && lacks_something(run);
    if ((got_a_map && !stuck) || !may_need_more_files(run)) return run;
    if (up == most_folders_up || !solver.widen()) return run;
    files = files_in(solver, options);
  }
}

}  // namespace

FirstRun first_run(Solver& solver, const SolverOptions& options) {
  const std::optional<InputFile> told =
      options.file || options.embedded ? offer_as_told(solver, options) : std::nullopt;
  std::vector<InputFile> files = files_in(solver, options);
  const std::optional<InputFile> largest =
      files.empty() || !files.front().is_large() ? told : files.front();
  if (largest && largest->mold.is_plain()) solver.set_mold(largest->mold);

  FirstRun first;
  if (largest) first.input = largest->map;
  const diagnose::Map offered =
      first.input.value_or(diagnose::Sampler(options.plan.puzzle, options.plan.seed)
                               .telling_maps(options.plan.size)
                               .front());
  first.run = run_until_it_reads(solver, options, offered, files);

  // A solver that takes the map on offer may read the puzzle's example too, to test itself.
  const bool took_offer = solver.took_the_offer(first.run);
  const auto read = std::ranges::find_if(files, [&](const InputFile& file) {
    return was_read(file) && (file.is_large() || !took_offer);
  });
  // Where reads leave no trace, the largest map is the best guess.
  const std::optional<InputFile> chosen = read != files.end() ? *read : largest;
  if (!chosen || told || (took_offer && read == files.end())) return first;

  // A build may have made copies of it.
  for (const InputFile& file : files) {
    if (file.map == chosen->map) solver.offer_in(file.path, file.mold);
  }
  first.input = chosen->map;
  first.file = solver.scratch().original(chosen->path).lexically_proximate(fs::current_path());
  first.is_embedded = !chosen->mold.is_plain();
  return first;
}

}  // namespace gridfate::cli
