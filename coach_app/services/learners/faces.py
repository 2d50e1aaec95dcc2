"""The face that follows a learner to every game."""

from coach_app.model.seats import Seat
from coach_app.model.settings import NO_FACE, Face
from coach_app.services.context import UserContext
from coach_app.store.learners import Learner, Learners


def face_at(user: UserContext, seat: Seat) -> Face:
    """Of the person who sits there, whose browser may be another."""
    learner: Learner | None = user.learner
    if seat.learner != user.learner.id:
        owner = user.learner.owner if seat.owner is None else seat.owner
        learner = Learners(user.learner.database, owner).get(seat.learner) if seat.learner else None
    return learner.settings.face if learner else NO_FACE
