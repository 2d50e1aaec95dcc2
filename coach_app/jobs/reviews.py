"""Reviewing a saved game, and filing what each of its learners can take from it."""

from collections import Counter
from contextlib import suppress
from functools import partial

from coach_app.jobs.queue import Answer, Job, JobQueue, Work
from coach_app.model.errors import StoreError
from coach_app.model.saved_game import SavedGame
from coach_app.model.study import GameEvidence, Report, Score, badge_shares
from coach_app.store.database import Database
from coach_app.store.mistakes import Mistakes
from coach_app.store.study import Study
from lessons.path import stage_of
from ludo_core.coach import scoring
from ludo_core.coach.grades import MISTAKE
from ludo_core.coach.review import Aid, PlayerReview, Review, ReviewedThrow, review_throws
from ludo_core.coach.story import best_move
from ludo_core.coach.teaching import Kind
from ludo_core.coach.weighing import explain_in_steps
from ludo_core.engine.evaluation import is_exact
from ludo_core.method.lines import is_all_a_race


def review_key(saved: SavedGame) -> tuple[str, int, bool]:
    """Names the job, so that a game is reviewed once however many ask."""
    return saved.id, saved.revision, is_exact(saved.game.positions[-2:][0])


def start_review(queue: JobQueue, owner: str, database: Database, saved: SavedGame) -> Job[Review]:
    """An import's review files nothing, and a browser shows only one long game at a time."""
    work = partial(review_and_file, database, saved)
    is_replaceable = saved.is_long and saved.imported
    return queue.submit(owner, review_key(saved), work, saved.is_long, is_replaceable)


def review_and_file(database: Database, saved: SavedGame) -> Work[Review]:
    throws: list[ReviewedThrow] = []
    count = len(saved.game.throws)
    for throw in review_throws(saved.game, aids(saved)):
        throws.append(throw)
        # These are worked out here, a throw at a time, so that no page waits for them all.
        if throw.is_own_choice:
            _ = throw.judged
        if throw.is_slip and (slip := throw.analysis):
            if hard := slip.teaching().comparison:
                yield from (len(throws) / count for _ in explain_in_steps(hard))
            _ = slip.principle
        yield len(throws) / count
    review = Review(saved.game.start, throws)
    for player in review.players.values():
        best_move(player)
        yield 1.0
    reports = {}
    for colour in saved.learners:
        reports[colour] = yield from _report(database, saved, review.players[colour])
        _file(database, saved, review.players[colour], reports[colour])
    yield Answer(review)  # the page does not need the causes of the good choices
    for colour, report in reports.items():
        if report.is_partial:
            scores = yield from _by_principle(review.players[colour].throws)
            whole = report.model_copy(update={"principles": scores, "is_partial": False})
            _file(database, saved, review.players[colour], whole)
    return review


def aids(saved: SavedGame) -> dict[int, Aid]:
    found = {
        index: Aid(saved.first_move(index), given.hinted_first)
        for index, given in saved.help.items()
        if index < len(saved.game.throws)
    }
    return found | dict.fromkeys(saved.coaching.stood_in, Aid(by_stand_in=True))


def _report(database: Database, saved: SavedGame, player: PlayerReview) -> Work[Report]:
    """Choices are not scored where help was not recorded, since they may have been hinted."""
    marks, is_known = scoring.marks(player.throws), saved.coaching.is_complete
    report = Report(
        accuracy=player.accuracy,
        loss_by_theme={str(name): loss for name, loss in player.loss_by_principle.items()},
        helped=saved.was_helped(player.colour),
        choices=Score.of_marks(marks) if is_known else None,
        lines=(yield from _by_line(player.throws)) if is_known else None,
        is_partial=is_known,
    )
    if saved.is_from_the_start:  # or Analyse may have shown them the moves
        report.uses = yield from _uses(player.throws)
        if not is_all_a_race(saved.game.rules):  # in which the weak and the strong choose alike
            hints = player.hints if is_known else None
            report.evidence = GameEvidence(sums=player.evidence.round(4).tolist(), hints=hints)
    with suppress(StoreError):
        study = Study(database, saved.learners[player.colour])
        if is_known:
            report.faults = yield from _faults(player.throws, stage_of(study.stars()))
        filed = study.report(saved.id)
        if filed and filed.choices:
            # Choices are scored once, so that a second look never takes a star away.
            report.choices, report.principles = filed.choices, filed.principles
        if filed and filed.choices and not filed.is_partial:
            # A better engine can find other slips, and Progress must count those that Review shows.
            missed = {name: s.of - s.right for name, s in filed.principles.items() if s.share < 1}
            report.is_partial = missed != scoring.times_missed(player.throws)
    return report


def _by_line(throws: list[ReviewedThrow]) -> Work[dict[str, Score]]:
    marks: dict[str, list[bool]] = {}
    for chosen in scoring.principle_tests(throws):
        if (taught := chosen.teaching()).kind is Kind.LINE and taught.line:
            marks.setdefault(taught.line.id, []).append(taught.is_recommended)
        yield 1.0
    return {line: Score.of_marks(found) for line, found in marks.items()}


def _faults(throws: list[ReviewedThrow], stage: int) -> Work[Counter[str]]:
    faults = Counter[str]()
    for throw in throws:
        faults.update(str(slip.fault) for slip in scoring.own_slips([throw], stage) if slip.fault)
        yield 1.0
    return faults


def _uses(throws: list[ReviewedThrow]) -> Work[Counter[str]]:
    uses = Counter[str]()
    for throw in throws:
        uses += scoring.lines_used([throw])
        yield 1.0
    return uses


def _by_principle(throws: list[ReviewedThrow]) -> Work[dict[str, Score]]:
    marks: dict[str, list[bool]] = {}
    for chosen in scoring.principle_tests(throws):
        taught = chosen.teaching()
        if taught.comparison and not taught.is_explained:
            yield from (1.0 for _ in explain_in_steps(taught.comparison))
        if chosen.principle:
            marks.setdefault(str(chosen.principle), []).append(chosen.recommended)
        yield 1.0
    return {principle: Score.of_marks(found) for principle, found in marks.items()}


def _file(database: Database, saved: SavedGame, player: PlayerReview, report: Report) -> None:
    learner = saved.learners[player.colour]
    # A review is still worth showing when it cannot be saved.
    with suppress(StoreError), database.transaction():
        study = Study(database, learner)
        if not study.file_report(saved.id, saved.revision, report):
            return
        for line, share in badge_shares(study.reports()).items():
            if share == 1 and line in report.uses:
                study.earn_badge(line, saved.id)
        for slip in player.slips:
            # Notation cannot hold the board that a third six would go back to.
            if slip.loss >= MISTAKE and not slip.position.before_sixes:
                Mistakes(database, learner).add(slip.position, slip.throw.die, slip.lineup)
