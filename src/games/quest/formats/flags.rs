//! Which cells can be walked on, and where something can be done.

use std::collections::HashMap;
use std::ops::Range;

use super::Problem;
use super::cells::Run;
use super::fault::Fault;
use super::map::{Leaf, Map, Tile};
use super::props::{Props, Unknown};
use crate::files::archive::tidy;
use crate::games::quest::rules::{Flags, Room};
use crate::gfx::Point;
use crate::grid::Grid;

/// What a tile's properties say, or those of all the tiles in a cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    walk: Option<bool>,
    action: Option<bool>,
}

impl Marks {
    fn read(props: &mut Props) -> Self {
        Self {
            walk: props.truth("walk"),
            action: props.truth("action"),
        }
    }

    fn of(tile: Tile) -> Self {
        match tile.tileset.get_tile(tile.id) {
            Some(data) => Self::read(&mut Props::new(&data.properties)),
            None => Self::default(),
        }
    }

    fn over(self, under: Self) -> Self {
        Self {
            walk: self.walk.or(under.walk),
            action: self.action.or(under.action),
        }
    }
}

/// Sets the room's flags, and returns the slips in the tiles' properties.
pub fn read_flags(map: &Map, room: &mut Room) -> Result<Vec<Problem>, Fault> {
    let cells = marks_of_cells(map);
    if cells.iter().all(Option::is_none) {
        return Err(Fault::NoTiles);
    }
    // A map that marks no floor is walkable wherever it has a tile that is not marked as a wall.
    let marks_floors = cells.iter().flatten().any(|marks| marks.walk == Some(true));
    for (flags, marks) in room.flags.iter_mut().zip(cells) {
        if let Some(Marks { walk, action }) = marks {
            *flags = Flags {
                walk: walk.unwrap_or(!marks_floors),
                action: action.unwrap_or(false),
            };
        }
    }
    Ok(slips_in_tiles(map))
}

/// For each flag, the topmost tile that has the property decides. Hidden layers count.
fn marks_of_cells(map: &Map) -> Vec<Option<Marks>> {
    let grid = map.cells.grid;
    let mut cells: Vec<Option<Marks>> = vec![None; grid.area()];
    let mut known = HashMap::new();
    for leaf in map.leaves() {
        let shift = shift_in_cells(&leaf, map.tile());
        for run in map.runs(&leaf) {
            let Some(tile) = map.tile_with(run.tile) else {
                continue;
            };
            let marks = match tile.tileset.get_tile(tile.id) {
                Some(_) => *known.entry(run.tile).or_insert_with(|| Marks::of(tile)),
                None => Marks::default(),
            };
            for cell in &mut cells[indices_under(run, shift, grid)] {
                *cell = Some(marks.over(cell.unwrap_or_default()));
            }
        }
    }
    cells
}

/// Those cells of a run that are still in the grid once it is shifted.
fn indices_under(run: &Run, shift: Point, grid: Grid) -> Range<usize> {
    let y = i32::from(run.y) + shift.y;
    if !(0..grid.height()).contains(&y) {
        return 0..0;
    }
    let column = |x: u16| (i32::from(x) + shift.x).clamp(0, grid.width());
    let index = |x: u16| (y * grid.width() + column(x)) as usize;
    index(run.x)..index(run.x + run.length)
}

/// A tile counts in the cell that most of it is drawn in, and in its own if that is a tie.
fn shift_in_cells(leaf: &Leaf, cell: Point) -> Point {
    let along = |pixels: i32, side: i32| pixels.signum() * ((pixels.abs() + (side - 1) / 2) / side);
    Point::new(along(leaf.shift().x, cell.x), along(leaf.shift().y, cell.y))
}

fn slips_in_tiles(map: &Map) -> Vec<Problem> {
    let mut slips = Vec::new();
    for tileset in map.tiled.tilesets() {
        let file = tidy(&tileset.source);
        let mut tiles: Vec<_> = tileset.tiles().collect();
        tiles.sort_by_key(|&(id, _)| id);
        for (id, tile) in tiles {
            let mut props = Props::new(&tile.properties);
            Marks::read(&mut props);
            for slip in props.finish(Unknown::NearMisses) {
                slips.push(Problem::at(&file, format_args!("tile {id}"), slip));
            }
        }
    }
    slips
}
