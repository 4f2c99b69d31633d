#!/usr/bin/env python3
"""Island's random play against catanatron's. Needs `cargo build --release` and `pip install catanatron==3.2.1`."""

import importlib
import json
import time

from measure import TILEDECK, timed

GAMES = 20_000
PEER_GAMES = 100


def peer_actions_a_second() -> float:
    peer = importlib.import_module("catanatron")
    start, actions = time.process_time(), 0
    for seed in range(1, PEER_GAMES + 1):
        game = peer.Game([peer.RandomPlayer(color) for color in peer.Color], seed=seed)
        game.play()
        actions += len(game.state.actions)
    return actions / (time.process_time() - start)


def main() -> None:
    theirs = peer_actions_a_second()
    seconds, result = timed(TILEDECK, "island", "selfplay", "--players", ",".join(["random"] * 4), "--games", GAMES)
    ours = json.loads(result)["actions"] / seconds
    print(f"random play: {ours / theirs:.0f} times as fast ({ours:,.0f} actions a second against {theirs:,.0f})")


if __name__ == "__main__":
    main()
