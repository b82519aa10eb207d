// Part 1 of patrol with the map compiled in. It forgets to count the guard's last cell.
use std::collections::HashSet;

fn main() {
    let grid: Vec<&[u8]> = include_str!("input.txt").lines().map(str::as_bytes).collect();
    let mut r = grid.iter().position(|row| row.contains(&b'^')).unwrap();
    let mut c = grid[r].iter().position(|&cell| cell == b'^').unwrap();
    let (mut dr, mut dc, mut seen) = (-1isize, 0isize, HashSet::new());
    loop {
        let (nr, nc) = ((r as isize + dr) as usize, (c as isize + dc) as usize);
        match grid.get(nr).and_then(|row| row.get(nc)) {
            None => break,
            Some(b'#') => (dr, dc) = (dc, -dr),
            Some(_) => {
                seen.insert((r, c));
                (r, c) = (nr, nc);
            }
        }
    }
    println!("Part 1: {}", seen.len());
}
