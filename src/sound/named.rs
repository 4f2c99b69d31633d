//! The sounds that a game in Lua can play by name.

pub const NAMED: [(&str, &str); 12] = [
    ("blip", "triangle 50% 40ms c6"),
    ("coin", "60ms b5 e6 - -"),
    ("jump", "thin 150ms c4>c6"),
    ("fall", "triangle hold 400ms c6>c4"),
    ("step", "noise 20% 30ms c5"),
    ("push", "noise 40% 90ms g3 | triangle 90ms g3>d3"),
    ("bump", "triangle 70ms d4>g3"),
    ("zap", "thin 120ms c7>c4"),
    ("boom", "noise 85% 500ms c5>c2"),
    ("power", "45ms c5 e5 g5 c6 e6 g6"),
    (
        "win",
        "hold 45% 100ms g4 c5 e5 g5 - e5 pluck g5 - - - | triangle 300ms c4 g3 c4",
    ),
    ("lose", "triangle 180ms e5 d#5 d5 c#5 - - -"),
];
