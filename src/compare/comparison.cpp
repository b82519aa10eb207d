#include "compare/comparison.hpp"

#include <algorithm>
#include <string>

#include "compare/hall.hpp"
#include "compare/lab.hpp"
#include "mistakes/search.hpp"

namespace gridfate::diagnose {

Comparison compare(const Map& map, std::string_view output, const CompareOptions& options) {
  if (output.size() > max_output_bytes) {
    throw Unreadable(
        "the output is longer than " + std::to_string(max_output_bytes >> 20) +
        " MiB; print less, or if your solver never ends, keep its first lines with `head`");
  }
  if (size_of(map).area() > max_compared_cells) {
    throw Unreadable("compare takes maps of up to " + std::to_string(max_compared_cells) +
                     " cells; find a small map that shows the fault with `gridfate check`");
  }
  const Printout printout(output, map);
  const auto* lab = std::get_if<PatrolMap>(&map);
  Comparison comparison{map, options.reveal,
                        lab ? compare_lab(*lab, printout, options)
                            : compare_hall(std::get<SeatMap>(map), printout, options)};
  std::stable_partition(comparison.findings.begin(), comparison.findings.end(),
                        [](const Finding& finding) { return finding.differs(); });
  if (const Finding& first = comparison.findings.front(); first.counted) {
    comparison.mistakes = mistakes_counting(map, first.part, *first.counted);
  }
  return comparison;
}

}  // namespace gridfate::diagnose
