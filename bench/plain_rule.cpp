#include "plain_rule.hpp"

#include <algorithm>
#include <vector>

namespace gridfate::bench {
namespace {

using Row = std::vector<std::uint8_t>;  // With one more cell at each end.

void join_edges(std::vector<Row>& rows) {
  for (Row& row : rows) {
    row.front() = row[row.size() - 2];
    row.back() = row[1];
  }
  rows.front() = rows[rows.size() - 2];
  rows.back() = rows[1];
}

// A cell's case is its count of neighbours, plus 9 if it is occupied.
void play_row(const Row* middle, const std::vector<std::uint8_t>& live_cases, Row& next) {
  const std::uint8_t* const above = middle[-1].data();
  const std::uint8_t* const here = middle[0].data();
  const std::uint8_t* const below = middle[1].data();
  const std::size_t end = next.size() - 1;
  Row cases(next.size(), 255);
  for (std::size_t i = 1; i < end; ++i) {
    cases[i] = static_cast<std::uint8_t>(above[i - 1] + above[i] + above[i + 1] + here[i - 1] +
                                         9 * here[i] + here[i + 1] + below[i - 1] + below[i] +
                                         below[i + 1]);
  }
  std::fill(next.begin(), next.end(), 0);
  for (const std::uint8_t live : live_cases) {
    std::transform(cases.begin(), cases.end(), next.begin(), next.begin(),
                   [=](std::uint8_t found, std::uint8_t cell) { return found == live ? 1 : cell; });
  }
}

}  // namespace

std::int64_t occupied_after(const CellSet& start, const Seating& seating, std::int64_t rounds) {
  std::vector<std::uint8_t> live_cases;
  for (int count = 0; count <= 8; ++count) {
    if (seating.rule.fills(count)) live_cases.push_back(static_cast<std::uint8_t>(count));
    if (seating.rule.stays(count)) live_cases.push_back(static_cast<std::uint8_t>(count + 9));
  }
  std::vector<Row> now(start.height() + 2, Row(start.width() + 2));
  std::vector<Row> next = now;
  for (const Cell cell : start.cells()) now[cell.row + 1][cell.col + 1] = 1;
  for (; rounds > 0; --rounds, now.swap(next)) {
    if (seating.neighbors == Neighbors::torus) join_edges(now);
    for (int row = 1; row <= start.height(); ++row) play_row(&now[row], live_cases, next[row]);
  }
  std::int64_t occupied = 0;
  for (int row = 1; row <= start.height(); ++row) {
    occupied += std::count(now[row].begin(), now[row].end(), 1);
  }
  return occupied;
}

}  // namespace gridfate::bench
