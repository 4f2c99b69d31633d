//! The one palette that all built-in art and screens use. `assets/palette.gpl` has it for image editors.

use super::Color;

/// The nearest panel colour to `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::new(
        (hex >> 16) as u8 >> 3,
        (hex >> 8) as u8 >> 2,
        hex as u8 >> 3,
    )
}

/// Outlines.
pub const BLACK: Color = rgb(0x000000);
/// The background of every screen.
pub const NIGHT: Color = rgb(0x141a2e);
/// Bars, cards and dialogs.
pub const NAVY: Color = rgb(0x232d4b);
/// Borders and tracks.
pub const SLATE: Color = rgb(0x3d4a70);
/// What cannot be chosen.
pub const STEEL: Color = rgb(0x7484ad);
/// Secondary text.
pub const MIST: Color = rgb(0xb4c0dc);
/// Text.
pub const WHITE: Color = rgb(0xffffff);
/// Paper, and open ground.
pub const CREAM: Color = rgb(0xf6eedc);
/// Lines on cream.
pub const SAND: Color = rgb(0xd8c9a3);
/// Light wood.
pub const TAN: Color = rgb(0xdcae6a);
/// Brick.
pub const CLAY: Color = rgb(0xc4643a);
/// Dark wood.
pub const BROWN: Color = rgb(0x74462a);
/// Red in shadow.
pub const MAROON: Color = rgb(0x85202c);
/// Danger, and the B button.
pub const RED: Color = rgb(0xdc3232);
/// Bad news on a dark background.
pub const PINK: Color = rgb(0xffa3b0);
/// Warnings.
pub const ORANGE: Color = rgb(0xf5821f);
/// The cursor, and whatever is selected.
pub const GOLD: Color = rgb(0xffcc33);
/// Good news on a dark background.
pub const LIME: Color = rgb(0xa6de5c);
/// Success, and the A button.
pub const GREEN: Color = rgb(0x2e9e44);
/// Green in shadow.
pub const FOREST: Color = rgb(0x16622f);
/// Shallow water.
pub const TEAL: Color = rgb(0x0f8a8a);
/// Highlights on blue.
pub const ICE: Color = rgb(0xa5d2fa);
/// Covered ground.
pub const SKY: Color = rgb(0x5294e2);
/// Blue on a light background.
pub const BLUE: Color = rgb(0x2458d0);
/// Deep water, and blue in shadow.
pub const OCEAN: Color = rgb(0x1f4f96);
/// Purple on a light background.
pub const PURPLE: Color = rgb(0x7436b0);
/// Pink on a light background.
pub(crate) const MAGENTA: Color = rgb(0xf03cb4);
/// Stone.
pub const GREY: Color = rgb(0x9599a3);
/// Stone in shadow.
pub const CHARCOAL: Color = rgb(0x4a4d57);

/// By the names that `assets/palette.gpl` and games in Lua use.
#[cfg(feature = "lua")]
pub(crate) const NAMED: [(&str, Color); 29] = [
    ("black", BLACK),
    ("night", NIGHT),
    ("navy", NAVY),
    ("slate", SLATE),
    ("steel", STEEL),
    ("mist", MIST),
    ("white", WHITE),
    ("cream", CREAM),
    ("sand", SAND),
    ("tan", TAN),
    ("clay", CLAY),
    ("brown", BROWN),
    ("maroon", MAROON),
    ("red", RED),
    ("pink", PINK),
    ("orange", ORANGE),
    ("gold", GOLD),
    ("lime", LIME),
    ("green", GREEN),
    ("forest", FOREST),
    ("teal", TEAL),
    ("ice", ICE),
    ("sky", SKY),
    ("blue", BLUE),
    ("ocean", OCEAN),
    ("purple", PURPLE),
    ("magenta", MAGENTA),
    ("grey", GREY),
    ("charcoal", CHARCOAL),
];

#[test]
fn the_built_in_art_keeps_to_the_palette() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let listing = std::fs::read_to_string(assets.join("palette.gpl")).unwrap();
    let channels = |line: &str| {
        line.split_whitespace()
            .map_while(|word| word.parse().ok())
            .collect::<Vec<u8>>()
    };
    let colours: Vec<_> = listing.lines().map(channels).collect();
    let folders = std::fs::read_dir(assets)
        .unwrap()
        .filter_map(|entry| std::fs::read_dir(entry.unwrap().path()).ok());
    let pictures: Vec<_> = folders
        .flatten()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("png".as_ref()))
        .collect();
    assert!(pictures.len() >= 12);
    for path in pictures {
        let image = super::image::Image::from_png(&std::fs::read(&path).unwrap(), 320).unwrap();
        let stray = image
            .pixels
            .iter()
            .find(|pixel| pixel[3] > 0 && !colours.contains(&pixel[..3].to_vec()));
        assert_eq!(stray, None, "{}", path.display());
    }
}
