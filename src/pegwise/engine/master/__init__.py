"""Master, who makes every choice by its chance of winning the game. See docs/master.md."""

from pegwise.engine.master.player import Master

__all__ = ["Master"]
