# gridfate compare
