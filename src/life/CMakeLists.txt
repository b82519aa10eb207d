target_sources(gridfate PRIVATE board.cpp pattern.cpp rle.cpp)
