// A *hall* is a map that goes forward a round at a time, and keeps its last two rounds. There are
// three kinds, with the same members:
//
//     BlockHall    adjacent neighbours, any rule    quiet tiles sleep
//     StripHall    sight, a crowd rule              quiet tiles sleep
//     BeamHall     sight, any rule                  every round in full
//
//     Hall(start, seating, threads)
//     bool play()            Plays a round. False if it equals the round of two rounds ago, where
//                            round -1 counts as equal to round 0.
//     write(age, occupied)   Overwrites a set of the hall's size.
//     fingerprint()          A hash of the latest round. Crowd rules need none.
//     play(&timing)          Also times the seats. Only crowd rules need that.
#pragma once

#include <cstdint>

#include "gridfate/seats.hpp"

namespace gridfate {

enum class Age : std::uint8_t { now, before };

/// Where to note the round in which each seat last changed before it came to rest.
struct Timing {
  std::uint32_t* cells;  ///< In reading order.
  std::uint32_t round;   ///< The latest round, before the one to be played.
};

template <class Hall>
CellSet occupied_in(const Hall& hall, Age age, const SeatMap& start) {
  CellSet occupied(start.width(), start.height());
  hall.write(age, occupied);
  return occupied;
}

}  // namespace gridfate
