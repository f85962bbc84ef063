"""The components, indexed for the rules."""

from app.engine import IllegalAction
from app.games.quo_vadis.components import Committee, CommitteeId, Components, Path, PathId


class Board:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.senate = components.senate
        self.limits = components.limits
        self.committees = {committee.id: committee for committee in components.committees}
        self.paths = {path.id: path for path in components.paths}
        self.entries = [committee.id for committee in components.committees if committee.entry]
        self.spaces = [path.id for path in components.paths if path.space]

    def committee(self, named: CommitteeId) -> Committee:
        if named not in self.committees:
            raise IllegalAction("unknown_committee", f"There is no committee {named!r}.")
        return self.committees[named]

    def entry(self, named: CommitteeId) -> Committee:
        if not (committee := self.committee(named)).entry:
            raise IllegalAction("not_an_entry", "Senators enter at the bottom of the board.")
        return committee

    def path(self, named: PathId) -> Path:
        if named not in self.paths:
            raise IllegalAction("unknown_path", f"There is no path {named!r}.")
        return self.paths[named]

    def space(self, named: PathId) -> Path:
        if not (path := self.path(named)).space:
            raise IllegalAction("not_a_space", "That path has no laurel space.")
        return path
