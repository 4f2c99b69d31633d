//! Which cells can be walked on, and where something can be done.

use std::collections::HashMap;
use std::ops::Range;

use super::Problem;
use super::budget::Budget;
use super::cells::Run;
use super::fault::Fault;
use super::map::{Leaf, Map, Tile};
use super::props::{Props, Unknown};
use crate::files::archive::tidy;
use crate::games::quest::rules::{Overlay, Terrain, TileMarks};
use crate::gfx::Point;
use crate::grid::Grid;

fn read_marks(props: &mut Props) -> TileMarks {
    TileMarks {
        walk: props.truth("walk"),
        action: props.truth("action"),
    }
}

/// For each flag, the topmost tile that has the property decides. Hidden layers count.
pub fn read_terrain(map: &Map, budget: &mut Budget) -> Result<Terrain, Fault> {
    let mut terrain = Terrain {
        cells: vec![None; map.cells.grid.area()],
        ..Terrain::default()
    };
    let mut known = HashMap::new();
    let mut leaves = map.leaves();
    leaves.retain(|leaf| !map.runs(leaf).is_empty());
    for leaf in leaves {
        let runs = marked_runs(map, &leaf, &mut known);
        if leaf.when.is_empty() && terrain.overlays.is_empty() {
            for (indices, marks) in runs {
                for cell in &mut terrain.cells[indices] {
                    *cell = Some(marks.over(*cell));
                }
            }
        } else {
            budget.spend(2 * map.runs(&leaf).len() * size_of::<(Range<usize>, TileMarks)>())?;
            let runs = runs.collect();
            let when = leaf.when.clone();
            terrain.overlays.push(Overlay { when, runs });
        }
    }
    let overlaid = terrain.overlays.iter().flat_map(|overlay| &overlay.runs);
    let overlaid = overlaid.map(|(_, marks)| marks);
    let mut all_marks = terrain.cells.iter().flatten().chain(overlaid).peekable();
    if all_marks.peek().is_none() {
        return Err(Fault::NoTiles);
    }
    terrain.marks_floors = all_marks.any(|marks| marks.walk == Some(true));
    Ok(terrain)
}

/// `known` remembers the marks of each tile that has been met.
fn marked_runs(
    map: &Map,
    leaf: &Leaf,
    known: &mut HashMap<u32, TileMarks>,
) -> impl Iterator<Item = (Range<usize>, TileMarks)> {
    let shift = shift_in_cells(leaf, map.tile());
    map.runs(leaf).iter().filter_map(move |run| {
        let Tile { tileset, id, .. } = map.tile_with(run.tile)?;
        let marks = tileset.get_tile(id).map(|data| {
            let read = || read_marks(&mut Props::new(&data.properties));
            *known.entry(run.tile).or_insert_with(read)
        });
        let indices = indices_under(run, shift, map.cells.grid);
        Some((indices, marks.unwrap_or_default()))
    })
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

pub fn slips_in_tiles(map: &Map) -> Vec<Problem> {
    let mut slips = Vec::new();
    for tileset in map.tiled.tilesets() {
        let file = tidy(&tileset.source);
        let mut tiles: Vec<_> = tileset.tiles().collect();
        tiles.sort_by_key(|&(id, _)| id);
        for (id, tile) in tiles {
            let mut props = Props::new(&tile.properties);
            read_marks(&mut props);
            for slip in props.finish(Unknown::NearMisses) {
                slips.push(Problem::at(&file, format_args!("tile {id}"), slip));
            }
        }
    }
    slips
}
