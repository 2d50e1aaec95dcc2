"""The analysis board's actions and its screen."""

from contextlib import suppress

from coach_app.jobs.queue import Job
from coach_app.model.numbering import write_numbering
from coach_app.services.context import UserContext
from coach_app.services.play import new_games
from coach_app.services.tables import fair_play
from coach_app.ui.board.scene import Scene
from coach_app.ui.screens import parts
from coach_app.ui.screens.addresses import COPY, Query, address, whole_number
from coach_app.ui.screens.advice.adviser import Adviser
from coach_app.ui.screens.advice.danger import DangerView
from coach_app.ui.screens.analyse import rollout
from coach_app.ui.screens.analyse.editor import Board, Editor, drawable
from coach_app.ui.screens.analyse.links import LONGEST_LINK, query_of_link
from coach_app.ui.screens.analyse.setup_rows import edit, setup_rows
from coach_app.ui.screens.blocks import Block, Button, Grid, Group, Note, options
from coach_app.ui.screens.controller import Controller
from coach_app.ui.screens.drills.setting import setting_buttons
from coach_app.ui.screens.forms import Field, Fold, Form
from coach_app.ui.screens.play import rules_form
from coach_app.ui.screens.screen import CoachLine, Screen
from lessons.options import rules_name
from ludo_core.coach.analysis import RankedMove, recommended
from ludo_core.engine.evaluation import is_exact, mean_chances, outcomes
from ludo_core.game.board import COLOURS, FACES, Colour
from ludo_core.game.errors import LudoError
from ludo_core.game.lineup import Lineup
from ludo_core.game.notation import write_setup
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.text import MAX_NOTATION, quoted
from ludo_core.words import figure, joined, say, say_term

_VIEWS = {
    "moves": say_term("tab", "Advice"),
    "figures": say_term("tab", "Figures"),
    "faces": say("All six faces"),
    "setup": say_term("tab", "Set up"),
    "rules": say_term("heading", "Rules"),
}
_HOUSE_RULES = "house-rules"  # the view of the rules, with all of them listed
_EXAMPLE_DIE = 4


class Analysis(Controller):
    def __init__(self, user: UserContext, query: Query) -> None:
        super().__init__(user)
        self.editor = Editor()
        own = user.learner.settings.rules
        self._open({"rules": str(own), **query} if own and "position" not in query else query)

    def _paste(self, text: str) -> None:
        """Take a position as text, or a link to one. A link is only read, and never fetched."""
        try:
            query = query_of_link(text)
        except LudoError as error:
            self.notice = error.message
            return
        if query is None:
            self.editor.read(text[: MAX_NOTATION + 1])
        else:
            self._open(query)

    def _open(self, query: Query) -> None:
        self._view = query["view"] if query.get("view") in (*_VIEWS, _HOUSE_RULES) else "moves"
        self._die = whole_number(query.get("die"), 1, 6) or _EXAMPLE_DIE
        self._asked = whole_number(query.get("token"), 1, 4)  # whose move is explained
        self._rollout: Job[rollout.Estimates] | None = None
        if query.get("die", str(self._die)) != str(self._die):
            self.notice = say(
                "This link's die cannot be {text}: use 1 to 6.", text=quoted(query["die"])
            )
        try:
            self.editor.set_rules(Rules.parse(query.get("rules", "classic")))
        except LudoError as error:
            unread = say("This link's rules cannot be read, so these are Classic.")
            self.notice = joined([unread, error.message])
        if "position" in query:
            self.editor.read(query["position"][: MAX_NOTATION + 1], query.get("numbers", ""))
        self.editor.hold(query.get("held", ""))
        if was := drawable(query.get("was", ""), query.get("was_numbers", "")):
            with suppress(LudoError):
                self.editor.kept = Board(Rules.parse(query.get("was_rules", "")), was)

    @property
    def address(self) -> str:
        if (kept := self.editor.kept) is None:
            return self._link()
        numbers = write_numbering(kept.setup.tokens) or None
        return self._link(was=write_setup(kept.setup), was_rules=kept.rules, was_numbers=numbers)

    def _link(self, **more: object) -> str:
        editor = self.editor
        return address(
            "analyse",
            position=editor.text,
            rules=editor.rules,
            die=self._die,
            numbers=write_numbering(editor.setup.tokens) or None,
            view=None if self._view == "moves" else self._view,
            token=self._asked,
            held=editor.held_name,
            **more,
        )

    def act(self, verb: str, detail: str) -> None:
        editor = self.editor
        if verb != "view":
            self._asked = whole_number(detail, 1, 4) if verb == "ask" else None
        if verb == "paste":
            self._paste(detail)
        elif verb == "seat" and detail in COLOURS:
            editor.toggle_seat(Colour(detail))
        elif verb == "die":
            self._die = whole_number(detail, 1, 6) or self._die
            self._view = "figures" if self._view == "figures" else "moves"
        elif verb == "view" and detail in (*_VIEWS, _HOUSE_RULES, ""):
            self._view = detail or "rules"
        elif verb in rules_form.VERBS:
            editor.set_rules(rules_form.chosen(editor.rules, verb, detail))
        elif verb == "roll" and self.user.coach_is_ready:
            fair_play.check(self.user, editor.position())
            self._view = "figures"
            self._roll_out(editor.position())
        elif verb == "bring-back":
            editor.bring_back()
        elif verb == "play":
            saved = new_games.play_on(self.user, editor.position(), editor.setup.tokens, self._die)
            self.leave(address("play", game=saved.id))
        else:
            edit(editor, verb, detail)

    def _roll_out(self, position: Position) -> None:
        die, pair = self._die, RankedMove.rank(position, self._die, None)[:2]
        if len(pair) == 2:
            key = position, die, pair[0].move, pair[1].move
            self._rollout = self.user.think(key, lambda: rollout.roll_out_pair(position, die, pair))

    def describe(self) -> Screen:
        shown = self._screen()
        if self.editor.kept:
            place = int(self._view in ("rules", _HOUSE_RULES))  # the presets stay under the finger
            shown.blocks.insert(
                place, Group([Button(say("Bring my old board back"), "bring-back")])
            )
        shown.blocks.append(Group([Button(say("Copy link"), COPY + self._link(), key="c")]))
        shown.blocks.insert(1 if self.editor.is_unread else len(shown.blocks), self._notation())
        return shown

    def _notation(self) -> Fold:
        """It is open only to put right a text that could not be read."""
        label, example = say("A position or a link"), say("Paste a position or a link")
        field = Field(label, LONGEST_LINK + 1, example, self.editor.text)
        form = Form([field], [Button(say("Show it on the board"), "paste")])
        return Fold(say("Position as text"), form, is_open=self.editor.is_unread)

    def _screen(self) -> Screen:
        editor = self.editor
        shown = Screen(say_term("page", "Analyse"), rules_name(editor.rules), "game")
        shown.scene = scene = editor.scene()
        tab = "rules" if self._view == _HOUSE_RULES else self._view
        shown.tabs = options("view", _VIEWS, tab)
        if tab == "rules":
            lists_all = self._view == _HOUSE_RULES
            shown.blocks = rules_form.blocks(editor.rules, lists_all=lists_all, view=_HOUSE_RULES)
            return shown
        shown.tools = [
            Button(str(n), f"die:{n}", key=str(n), pressed=n == self._die) for n in FACES
        ]
        shown.aside = say("Tap a token, then a square. Choose the die below.")
        if editor.held:
            shown.aside = say(
                "Now tap where {colour}'s token should go.", colour=editor.held[0].label
            )
        try:
            position = editor.position()
        except LudoError as error:
            shown.prompt, shown.tone = say("This position cannot be analysed yet."), "bad"
            shown.blocks = [Note(error.message, tone="bad"), *setup_rows(editor)]
            return shown
        if position.is_over:
            shown.prompt, shown.blocks = say("This game is over."), [*setup_rows(editor)]
        elif fair_play.is_withheld(self.user, position):
            shown.prompt = say("This board is like one in play at your table.")
            shown.aside = say(
                "To keep that game fair, the coach will not judge it until it is over."
            )
            shown.blocks = [*setup_rows(editor)]
        else:
            self._findings(shown, scene, position)
        return shown

    def _findings(self, shown: Screen, scene: Scene, position: Position) -> None:
        shown.prompt = say(
            "{colour} has thrown a {die}.", colour=position.mover.label, die=self._die
        )
        shown.links = [Button(say("Play on from here"), "play", look="quiet")]
        scene.dice[position.mover] = self._die
        danger = DangerView(scene, position, position.mover, compiled=self.user.coach_is_ready)
        danger.mark()
        status = self.user.coach_status(position)
        if self._view == "setup":
            shown.blocks += setup_rows(self.editor)
        elif self.editor.held and self.editor.held[0] == position.mover:
            shown.coach = danger.inspect(self.editor.held[1])
        elif self.user.coach_is_ready and self._view == "faces":
            _faces(shown, position, scene.lineup)
        elif self.user.coach_is_ready:
            self._moves(shown, scene, position)
        if self._view == "figures":
            shown.blocks += danger.figures()
        elif buttons := setting_buttons(self.user, position, self._die, scene.lineup):
            shown.blocks.append(Group(buttons))
        if status:
            shown.blocks.append(Note(status, tone="soft"))
            shown.poll()

    def _moves(self, shown: Screen, scene: Scene, position: Position) -> None:
        ranked = RankedMove.rank(position, self._die, scene.lineup)
        best = outcomes(position, self._die)[0]
        shown.chances = parts.chances_bar(best.chances, position.rules, best.exact)
        if not ranked:
            shown.coach = CoachLine(say("No token can use this {die}.", die=self._die))
            return
        asked = next(
            (found for found in ranked if found.number == self._asked), recommended(ranked)
        )
        has_figures = self._view == "figures"
        Adviser(self.user, shown, has_figures, offers_details=False).advise(asked, ranked)
        if has_figures:  # the words make way, so that the first table is seen whole
            shown.aside, shown.coach, shown.chances = "", None, None
            table = parts.ranking(ranked)
            notes = [block for block in shown.blocks if block != table]
            shown.blocks = [*self._tables(position, ranked, table), *notes]
            if self._rollout and not self._rollout.done.is_set():
                shown.poll()
            return
        if len(ranked) > 1:
            tokens = {found.number: parts.token_label(found.number) for found in ranked}
            shown.blocks.append(Group(options("ask", tokens, asked.number), say("What about")))

    def _tables(self, position: Position, ranked: list[RankedMove], table: Grid) -> list[Block]:
        job, pair = self._rollout, ranked[:2]
        if job and job.key == (position, self._die, *(found.move for found in pair)):
            return [*rollout.report(job, pair), table]
        if len(pair) == 2 and not pair[0].exact:
            return [table, Group([Button(say("Check it: roll out the best two"), "roll")])]
        return [table]


def _faces(shown: Screen, position: Position, lineup: Lineup) -> None:
    bests, rows = [outcomes(position, die)[0] for die in FACES], []
    for die, best in zip(FACES, bests, strict=True):
        label, chance = "", best.win_chance
        if ranked := RankedMove.rank(position, die, lineup):
            found = recommended(ranked)
            label = parts.move_label(found.number, found.move, position.rules)
            chance = found.win_chance
        rows.append((str(die), label or say("no move"), figure(chance, ".1%")))
    shown.prompt = say("{colour}'s move to play for each throw.", colour=position.mover.label)
    shown.aside, shown.tools = "", []
    shown.chances = parts.chances_bar(mean_chances(bests), position.rules, is_exact(position))
    shown.blocks.append(
        Grid((say_term("column", "Die"), say_term("column", "Token"), say("Win chance")), rows)
    )
