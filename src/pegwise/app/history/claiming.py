"""Deciding which player of a file the importer is, and giving a backup's people what is theirs."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import AppError, LimitError
from pegwise.app.history.backup import GameNote
from pegwise.app.history.contents import Backed, Contents
from pegwise.app.history.progress import Choice, Claim
from pegwise.app.people.names import unused_name
from pegwise.app.store import identities, practice
from pegwise.app.store.people import MOST_MEMBERS
from pegwise.app.table.caller import TableCaller
from pegwise.records import Record, writer_of

_FIRST = "first"  # as an answer: the first player of every game
_YOU = "you"  # what a record calls a player who has only the computer for company
_MOST_CHOICES = 40


def choices(me: TableCaller, contents: Contents, *, careful: bool) -> list[Choice]:
    """Who the importer might be, or nobody where there is no need to ask.

    Without names a file cannot be told from the importer's own, and only a preview, which is
    `careful`, asks then.
    """
    name = me.people.name(me.person)
    if _is_blank(me) or _own_part(me, contents):
        return []
    if contents.people:
        nameless = name is None and [each.person.name for each in contents.people] == [None]
        return [] if nameless and not careful else _people_in(me, contents)
    firsts = {names[0] for names in contents.lineups if names}
    own = {name.casefold(), *([] if careful else [_YOU])} if name else None
    if own is None or {first.casefold() for first in firsts} <= own:
        return []
    return names_in(contents)


def names_in(contents: Contents) -> list[Choice]:
    """The players of a file of plain records, the most frequent first."""
    lineups = list(filter(None, contents.lineups.elements()))
    names = Counter(name for lineup in lineups for name in dict.fromkeys(lineup))
    offered = [Choice(f"name:{name}", name, games) for name, games in names.most_common()]
    if len({lineup[0] for lineup in lineups}) > 1:
        offered.insert(0, Choice(_FIRST, "The first player of every game", len(lineups)))
    return offered[:_MOST_CHOICES]


def owners_in(contents: Contents) -> list[Choice]:
    """The people whose backup it is."""
    people = (each.person for each in contents.people)
    return [Choice(each.mark, each.name or "Its only player", each.games) for each in people]


def plain_claim(me: TableCaller, player: str | None) -> Claim:
    if player not in (None, _FIRST) and not str(player).startswith("name:"):
        raise AppError("That is not one of the players of this file.")
    household = (member.person for member in me.people.household(me.device))
    members = {identities.mark_of(me.store.database, each) or "": each for each in household}
    name = player and player.removeprefix("name:")
    return Claim(members=members, name=name, first=player == _FIRST)


def claim(me: TableCaller, contents: Contents, player: str | None) -> tuple[Claim, list[str]]:
    """Settle whose the games are. It also gives the reason for anyone who is left out."""
    if not contents.people:
        return plain_claim(me, player), []
    mine = next((each for each in contents.people if each.person.mark == player), None)
    if player and not mine:
        if player not in (choice.player for choice in _people_in(me, contents)):
            raise AppError("That is not one of the players of this file.")
        return Claim(friend=player), []
    mine = mine or _own_part(me, contents) or contents.people[0]
    mark, database = mine.person.mark, me.store.database
    if _is_blank(me) or _is(me, mark):
        _restore_settings(me, mine, anew=_is_blank(me))
    if not _is(me, mark):
        identities.take_mark(database, me.person, mark)
        me.people.save_settings(me.person, me.settings())  # no later import is to change them
    owners, left_out = {mark: me.person}, []
    for other in contents.people:
        if other.person.mark not in owners:
            try:
                owners[other.person.mark] = _member(me, other.person.mark, other.person.name)
            except AppError as error:
                left_out.append(f"The games of {other.person.name} are left out. {error}")
            else:
                _restore_settings(replace(me, person=owners[other.person.mark]), other, anew=False)
    members = dict(owners)
    for each in contents.people:
        if owner := owners.get(each.person.mark):
            practice.add_days(database, owner, each.days)
            known = me.people.recall(owner, "friends") or {}
            me.people.keep(owner, "friends", known | {f.mark: f.name for f in each.friends})
            for friend in each.friends:
                with suppress(AppError):  # then they are a friend on another device
                    if friend.household:
                        members.setdefault(friend.mark, _member(me, friend.mark, friend.name))
    return Claim(owners=owners, members=members), left_out


def claimed(
    me: TableCaller, claim: Claim, record: Record, note: GameNote | None
) -> tuple[int, int] | None:
    """The person here whose game this is, and their seat. None if it is other people's."""
    if note:
        if owner := claim.owners.get(note.seats[note.seat - 1]):
            return (owner, note.seat - 1) if me.people.is_member(me.device, owner) else None
        over = record.ended or record.game.state.winner is not None
        # A game that is going on was written without this friend's cards.
        if over and claim.friend in note.seats:
            return me.person, note.seats.index(claim.friend)
        return None
    if claim.friend:
        return None
    names = [name.casefold() for name in record.players]
    if claim.first:
        return me.person, 0
    if claim.name:
        wanted = claim.name.casefold()
        return (me.person, names.index(wanted)) if wanted in names else None
    for wanted in _YOU, (me.people.name(me.person) or _YOU).casefold():
        if names.count(wanted) == 1:
            return me.person, names.index(wanted)
    return me.person, writer_of(record)


def _is_blank(me: TableCaller) -> bool:
    return me.people.name(me.person) is None and not me.store.results.games(me.person)


def _is(me: TableCaller, mark: str) -> bool:
    return identities.answers_to(me.store.database, me.person, mark)


def _own_part(me: TableCaller, contents: Contents) -> Backed | None:
    return next((each for each in contents.people if _is(me, each.person.mark)), None)


def _people_in(me: TableCaller, contents: Contents) -> list[Choice]:
    """A backup's people, and then their friends; or only the importer, if they are known there."""
    found = {choice.player: choice for choice in owners_in(contents)}
    for friend in (friend for each in contents.people for friend in each.friends if friend.games):
        found.setdefault(friend.mark, Choice(friend.mark, friend.name, friend.games))
    return [choice for mark, choice in found.items() if _is(me, mark)] or list(found.values())


def _member(me: TableCaller, mark: str, name: str | None) -> int:
    """The player of this device who has this mark, who is added if need be."""
    household = [member.person for member in me.people.household(me.device)]
    for person in household:
        if identities.answers_to(me.store.database, person, mark):
            return person
    name = unused_name(me, name or f"Player {len(household) + 1}")
    if len(household) >= MOST_MEMBERS:
        raise LimitError(f"This device has {MOST_MEMBERS} players, which is the limit.")
    person = me.people.add(name, me.host.limits.people)
    me.people.join(me.device, person)
    identities.take_mark(me.store.database, person, mark)
    return person


def _restore_settings(me: TableCaller, backed: Backed, *, anew: bool) -> None:
    """Unless the person is made anew, only a name or settings that they never chose."""
    if anew or me.people.recall(me.person, "settings") is None:
        me.people.save_settings(me.person, backed.person.settings)
    if backed.person.name and me.people.name(me.person) is None:
        me.people.rename(me.person, unused_name(me, backed.person.name, but=me.person))
