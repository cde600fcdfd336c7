"""The player's settings. They are kept with the games, so every browser and port shares them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from pegwise.server.store import Store

Opponent = Literal["simple", "otto", "master"]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    opponent: Opponent = "otto"
    hints: Literal["otto", "master"] = "otto"
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    four_colour: bool = False
    sound: bool = False
    warn: bool = False  # before a costly throw
    quick: bool = False  # one tap lays a card, and forced cards and the show run by themselves


def load_settings(store: Store) -> Settings:
    try:
        return Settings.model_validate(store.recall("settings") or {})
    except ValidationError as error:
        raise store.database.damaged("the settings cannot be read") from error


def change_settings(store: Store, changes: Settings) -> Settings:
    """Only the fields that were given change."""
    with store.database.transaction():
        settings = load_settings(store).model_copy(update=changes.model_dump(exclude_unset=True))
        store.keep("settings", settings.model_dump())
    return settings
